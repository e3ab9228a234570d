# shellcheck shell=sh
# Sourced by the other scripts. `use_venv NAME [FOLDER]` puts requirements/NAME.txt and Iudex itself
# into FOLDER (.venv), unless they are there already, and puts it first on the PATH.
# `dev` gets the example games too.

root=$(cd "$(dirname "$0")/.." && pwd)

find_python() {
    for python in ${PYTHON:-python3 python3.14 python3.13 python3.12 python3.11 python}; do
        if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
            return
        fi
    done
    echo "Iudex needs Python 3.11 or later. Install it, or name it in PYTHON." >&2
    exit 1
}

use_venv() {
    venv=$root/${2:-.venv}
    examples=$root/examples/games
    wanted=$(echo "$root" |
        cat - "$root/requirements/$1.txt" "$root/pyproject.toml" "$examples/pyproject.toml" | cksum)
    if [ "$(cat "$venv/installed-$1" 2>/dev/null)" != "$wanted" ]; then
        echo "Installing requirements/$1.txt into $venv ..." >&2
        if [ ! -x "$venv/bin/pip" ]; then
            find_python
            "$python" -m venv "$venv"
        fi
        "$venv/bin/python" -m pip install --quiet --disable-pip-version-check \
            --requirement "$root/requirements/$1.txt" --editable "$root"
        if [ "$1" = dev ]; then
            "$venv/bin/python" -m pip install --quiet --disable-pip-version-check \
                --editable "$examples"
        fi
        echo "$wanted" >"$venv/installed-$1"
    fi
    PATH=$venv/bin:$PATH
}
