# shellcheck shell=bash
# Sourced by the scripts that need Debian or Ubuntu packages. On other systems it installs nothing.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

as_root() {
    if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

# Asks for a password only when something is missing.
install_packages() {
    command -v apt-get >/dev/null || return 0
    local present package missing=()
    # Newer releases renamed some libraries, and provide the old names.
    present=$(dpkg-query -W -f '${db:Status-Abbrev} ${Package} ${Provides}\n' | grep '^ii' | tr -s ' ,' '\n')
    for package in "$@"; do
        grep -qxF -- "$package" <<<"$present" || missing+=("$package")
    done
    [ ${#missing[@]} = 0 ] && return 0
    echo "Installing system packages: ${missing[*]}" >&2
    # An unrelated source that cannot be reached need not stop the install.
    as_root apt-get update -qq >&2 || true
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# Installs what the program needs, and any packages named; then sets $python.
prepare_system() {
    # shellcheck disable=SC2046 # one package to a word
    install_packages ca-certificates $(cat "$root/packaging/linux/libraries.txt") "$@"
    local version
    version=$(cat "$root/.python-version")
    python=python$version
    export PYENV_VERSION=$version # pyenv reads the file only when the working folder is the project's
    "$python" -c 'import ensurepip' 2>/dev/null && return 0
    apt-cache show "$python-venv" >/dev/null 2>&1 && install_packages "$python-venv" && return 0
    echo "Install Python $version, from python.org or with \`uv python install $version\`, then run this again." >&2
    return 1
}
