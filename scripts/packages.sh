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
    need_program gcc cc
    need_program pkg-config pkg-config
    need_package libasound2-dev libvulkan1 libxkbcommon-x11-0 libxcursor1 libxi6 libx11-xcb1
    # Any Vulkan driver will do. Mesa's includes a software one.
    compgen -G '/usr/share/vulkan/icd.d/*.json' >/dev/null || missing+=(mesa-vulkan-drivers)
}

install_missing() {
    if ((${#missing[@]} == 0)) || ! command -v apt-get >/dev/null; then
        return
    fi
    local as_root=(env DEBIAN_FRONTEND=noninteractive)
    ((EUID == 0)) || as_root=(sudo "${as_root[@]}")
    "${as_root[@]}" apt-get update -qq >&2
    # Releases split their packages differently, and one unknown name would stop all the others.
    local package known=()
    for package in "${missing[@]}"; do
        if apt-cache show "$package" &>/dev/null; then
            known+=("$package")
        else
            echo "This release has no package named $package." >&2
        fi
    done
    echo "Installing with apt-get: ${known[*]}" >&2
    "${as_root[@]}" apt-get install -y -qq --no-install-recommends "${known[@]}" >&2 </dev/null
    missing=()
}
