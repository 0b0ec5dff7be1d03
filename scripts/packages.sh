# Installs missing system packages on Debian and Ubuntu. Sourced by the other scripts.

missing=()

# need_program PACKAGE PROGRAM
need_program() {
    command -v "$2" >/dev/null || missing+=("$1")
}

# need_package PACKAGE...
need_package() {
    local package
    for package in "$@"; do
        dpkg-query -W -f '${Status}\n' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
    done
}

need_for_app() {
    need_program g++ c++
    need_program nasm nasm
    need_package libvulkan1 libxkbcommon-x11-0 libxcursor1 libxi6 libx11-xcb1
    # Any Vulkan driver will do. Mesa's includes a software one.
    compgen -G '/usr/share/vulkan/icd.d/*.json' >/dev/null || missing+=(mesa-vulkan-drivers)
}

install_missing() {
    if ((${#missing[@]} == 0)) || ! command -v apt-get >/dev/null; then
        return
    fi
    local as_root=(env DEBIAN_FRONTEND=noninteractive)
    ((EUID == 0)) || as_root=(sudo "${as_root[@]}")
    echo "Installing with apt-get: ${missing[*]}" >&2
    "${as_root[@]}" apt-get update -qq >&2
    "${as_root[@]}" apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 </dev/null
    missing=()
}
