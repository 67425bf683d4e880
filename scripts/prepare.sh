# shellcheck shell=sh disable=SC2034
# Sourced by the other scripts, with $root set. Finds Python, and hands over to prepare.py.

case $(uname) in
    MINGW* | MSYS*) bin=${root:?}/.venv/Scripts ;;
    *) bin=${root:?}/.venv/bin ;;
esac

prepare() {
    for python in "${PYTHON:-python3}" python python3.14 python3.13 python3.12 python3.11; do
        if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
            "$python" "${root:?}/scripts/prepare.py" "$@"
            return
        fi
    done
    echo "Razz Trainer needs Python 3.11 or later. Install it, or name it in \$PYTHON." >&2
    return 1
}
