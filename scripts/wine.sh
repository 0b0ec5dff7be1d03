# Runs and drives the Windows program under Wine. Sourced after packages.sh and cross.sh.

fail() {
    echo "Failed: $*" >&2
    exit 1
}

install_wine() {
    need_for_app
    need_program wine wine
    need_package wine64
    need_program xvfb Xvfb
    need_program xdotool xdotool
    need_program imagemagick import
    need_program ffmpeg ffprobe
    need_program unzip unzip
    need_program g++-mingw-w64-x86-64 x86_64-w64-mingw32-gcc
    install_missing
    need_from_conda "$cache/windows-python" --platform win-64 python=3.10
    # Made on Linux, it stands beside `Lib`, and Wine would take it for that.
    rm -rf "$cache/windows-python/lib"
    need_from_conda "$cache/windows-gcc" --platform win-64 m2w64-gcc
}

# Rust's standard library needs this DLL, which every Windows has and Wine 8 does not.
add_missing_library() {
    local library=$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll
    [[ -e $library ]] && return
    printf 'EXPORTS\nProcessPrng = advapi32.SystemFunction036\n' >"$work/forward.def"
    x86_64-w64-mingw32-gcc -shared -o "$library" "$work/forward.def"
}

# start_wine ARCHIVE: on a display and in a prefix of its own, in the unpacked folder.
start_wine() {
    install_wine
    work=$(mktemp -d)
    Xvfb -displayfd 3 -noreset -screen 0 1600x900x24 3>"$work/display" 2>/dev/null &
    display_server=$!
    trap 'kill_programs; kill $display_server; rm -rf "$work"' EXIT
    eventually test -s "$work/display"
    export DISPLAY=:$(<"$work/display") LC_ALL=C.UTF-8 USER=학생
    export WINEPREFIX=$work/prefix WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml='
    export WINEPATH="Z:$cache/windows-python;Z:$cache/windows-gcc/Library/mingw-w64/bin"
    timeout 300 wineboot --init 2>/dev/null
    add_missing_library
    unzip -q "$1" -d "$work"
    cd "$work"/gridstep-*
}

gridstep() {
    timeout 600 wine gridstep.exe "$@"
}

# exits CODE COMMAND...: what it prints goes to the file `output`.
exits() {
    local expected=$1 code=0
    shift
    "$@" >output 2>&1 || code=$?
    ((code == expected)) || fail "$* gave $code, not $expected: $(tail -n 20 output)"
}

# contains FILE PATTERN
contains() {
    grep -q -- "$2" "$1" || fail "no $2 in: $(tail -n 20 "$1")"
}

eventually() {
    local deadline=$((SECONDS + 120))
    until "$@"; do
        ((SECONDS < deadline)) || fail "never saw: $*"
        sleep 0.2
    done
}

# On a desktop of Wine's own, since winit finds no display mode on a bare Xvfb.
open_window() {
    rm -f areas.json
    GRIDSTEP_AREAS_FILE=areas.json timeout 600 \
        wine explorer /desktop=gridstep,1600x900 "Z:$PWD/gridstep.exe" "$@" &
    window=$!
    eventually grep -qs timeline areas.json
    sleep 5
    timeout 10 xdotool mousemove 800 75
}

press() {
    timeout 60 xdotool key --delay 500 "$@"
}

photograph() {
    sleep 2
    timeout 60 import -window root "$1"
}

remembers() {
    grep -qsr --include '*.json' -- "$1" "$WINEPREFIX/drive_c/users/$USER/AppData/Local/gridstep/data"
}

has_ended() {
    ! kill -0 "$window" 2>/dev/null
}

# At once, so that nothing is saved on the way out.
kill_programs() {
    timeout 60 wineserver --kill || true
    timeout 60 wineserver --wait
}
