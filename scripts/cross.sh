# Builds for Windows and macOS from Linux. Sourced by `package` and `test-platforms`, after packages.sh.

cache=${XDG_CACHE_HOME:-$HOME/.cache}/gridstep
windows=x86_64-pc-windows-gnu

# need_from_conda FOLDER ARGUMENT...
need_from_conda() {
    local folder=$1
    shift
    [[ -d $folder/conda-meta ]] && return
    if ! command -v micromamba >/dev/null; then
        echo "This needs micromamba, to install from conda-forge: $*" >&2
        return 1
    fi
    echo "Installing with micromamba, into $folder: $*" >&2
    micromamba create --yes --quiet --prefix "$folder" --channel conda-forge "$@" >&2
}

# cargo_for TARGET COMMAND ARGUMENT...
# Uses your own Rust if it has that target, as after `rustup target add`, and otherwise conda-forge's.
cargo_for() (
    local target=$1 command=$2 options=()
    shift 2
    export CARGO_TARGET_DIR=$cache/cross
    if [[ ! -d $(rustc --print target-libdir --target "$target") ]]; then
        need_from_conda "$cache/toolchain" rust=1.96.0 rust-src=1.96.0 rust-std-aarch64-apple-darwin=1.96.0
        export PATH=$cache/toolchain/bin:$PATH CARGO_TARGET_X86_64_UNKNOWN_LINUX_GNU_LINKER=cc
        if [[ $target == "$windows" ]]; then
            # conda-forge has no standard library for MinGW, so it is built from its source.
            export RUSTC_BOOTSTRAP=1
            options=(-Zbuild-std=std,panic_unwind)
        fi
    fi
    cargo "$command" --locked --target "$target" "${options[@]}" "$@"
)
