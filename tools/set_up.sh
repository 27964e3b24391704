# The part of ./run that provides the compiler and the libraries: Debian's if apt can install
# them, else the system's own if they will do, else conda-forge's in build/conda.

debian_packages=(g++ cmake ninja-build qt6-base-dev libqt6opengl6-dev qt6-charts-dev qt6-svg-dev
    qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools zlib1g-dev libicu-dev
    qt6-translations-l10n fonts-dejavu-core fonts-ipaexfont-gothic)
[[ -z ${WAYLAND_DISPLAY:-} ]] || debian_packages+=(qt6-wayland)

conda_packages=(cxx-compiler 'cmake>=3.25' ninja 'qt6-main>=6.4' qt6-charts icu zlib
    font-ttf-dejavu font-ttf-noto-cjk poppler)
[[ $OSTYPE != linux* ]] || conda_packages+=(binutils libgl-devel)
conda_folder=$root/build/conda
without_root=$root/build/without-root
configure_log=$root/build/configure.log

# Installs those of the Debian packages that are missing. Fails if there is no apt or no root.
install_packages() {
    command -v apt-get >/dev/null || return 1
    local missing=() package sudo=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    if ((EUID != 0)); then
        # Whoever went without root once is not asked for a password at every start.
        [[ ! -e $without_root ]] && command -v sudo >/dev/null || return 1
        sudo=(sudo)
        if ! sudo -p "Password for %p, to install ${missing[*]}: " true; then
            say "Going on without root. To be asked again, delete $without_root"
            mkdir -p "$root/build" && touch "$without_root"
            return 1
        fi
    fi
    say "Installing: ${missing[*]}"
    "${sudo[@]}" apt-get update -qq >&2 || say "Trying with the package lists as they are."
    "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -q --no-install-recommends "${missing[@]}" >&2
}

# For a contributor's tools, which may be there under other names.
ask_for_packages() {
    install_packages "$@" || say "This needs what Debian calls: $*"
}

# Makes build/conda, or adds to it what a newer Grownups needs. Fails if that cannot be done.
fill_conda_folder() {
    local conda action=install
    conda=$(type -P micromamba mamba conda | head -n 1) || true
    [[ $conda ]] || return 1
    say "Fetching a compiler and Qt from conda-forge into build/conda. They take about 2 GB."
    if [[ ! -e $conda_folder/asked-for ]]; then
        action=create
        rm -rf "$conda_folder"
    fi
    "$conda" "$action" --yes --prefix "$conda_folder" --override-channels --channel conda-forge \
        "${conda_packages[@]}" >&2 || return 1
    echo "${conda_packages[*]}" >"$conda_folder/asked-for"
}

use_conda_folder() {
    export PATH=$conda_folder/bin:$PATH CMAKE_PREFIX_PATH=$conda_folder CXX=$conda_folder/bin/c++
}

# A failed attempt leaves no cache, which would keep the next one to the same compiler.
configure() {
    mkdir -p "$root/build"
    [[ -e $root/build/$1/build.ninja ]] ||
        cmake -S "$root" --preset "$1" --log-level=WARNING >"$configure_log" 2>&1 ||
        ! rm -rf "${root:?}/build/$1"
}

# set_up PRESET
set_up() {
    local is_first=''
    [[ -e $root/build/$1/build.ninja ]] || is_first=yes
    if [[ -e $conda_folder/asked-for ]]; then
        [[ $(<"$conda_folder/asked-for") == "${conda_packages[*]}" ]] || fill_conda_folder ||
            say "build/conda could not be brought up to date, so it is used as it is."
        use_conda_folder
    elif ! install_packages "${debian_packages[@]}" && ! configure release; then
        say "The system's own tools will not do:"
        cat "$configure_log" >&2
        fill_conda_folder || give_up "" \
            "Grownups cannot be built with what is here. Do one of these, and try again:" \
            "- Have micromamba, mamba or conda on the PATH, and conda-forge in reach. That needs no root." \
            "- On Debian 12 or later, run as root: apt-get install ${debian_packages[*]}" \
            "- Install a C++20 compiler, CMake 3.25, Ninja, ICU, zlib, and Qt 6.4 or later with" \
            "  Charts, Svg and the Linguist tools."
        use_conda_folder
    fi
    configure "$1" || give_up "$(<"$configure_log")"
    [[ -z $is_first ]] || say "The first build takes a few minutes. Later starts are quick."
}

# give_up LINE...
give_up() {
    rm -f "$without_root"
    printf '%s\n' "$@" >&2
    exit 1
}
