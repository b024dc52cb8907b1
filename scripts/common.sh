# Shared by the other scripts, which source it.
# shellcheck shell=bash
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build_packages=(gcc libc6-dev meson ninja-build pkg-config gettext libsdl2-dev libsdl2-image-dev
    libsdl2-ttf-dev libarchive-dev libsqlite3-dev libutf8proc-dev zlib1g-dev
    libstb-dev libfathom-dev libedit2 fonts-inter)
# shellcheck disable=SC2034 # For the scripts that run tests.
test_packages=("${build_packages[@]}" libcmocka-dev xvfb xauth xdotool fontconfig
    fonts-noto-color-emoji fonts-inter-variable)

# Installs those of the given Debian packages that are missing.
need_packages() {
    local missing=() package sudo=()
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        echo "This is not a Debian system. Luft needs its equivalents of: $*" >&2
        return
    fi
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Abbrev}' "$package" 2>/dev/null) == *ii* ]] ||
            missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    echo "Installing missing packages: ${missing[*]}" >&2
    [ "$(id -u)" = 0 ] || sudo=(sudo)
    "${sudo[@]}" apt-get update -qq >&2
    "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq \
        --no-install-recommends "${missing[@]}" >&2
}

# configure FOLDER [MESON OPTIONS]: sets up a build folder, or changes its options.
configure() {
    if [ ! -f "$1/build.ninja" ]; then
        meson setup --wrap-mode=nodownload "${@:2}" "$1" "$root" >&2
    elif [ $# -gt 1 ]; then
        meson configure "${@:2}" "$1" >&2
    fi
}

# Builds the named programs in build/, with all that they need.
build_programs() {
    need_packages "${build_packages[@]}"
    configure "$root/build"
    ninja -C "$root/build" "$@" >&2
}
