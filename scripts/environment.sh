# Sourced by ./run and ./test. `prepare FILE` finds any Python to run scripts/environment.py.

# Without kept bytecode, every start would be as slow as the first.
unset PYTHONDONTWRITEBYTECODE

prepare() {
    script="$root/scripts/environment.py"
    # The Python that .venv was made from need not be on the PATH.
    own=$(readlink "$root/.venv/bin/python" "$root/.venv/bin/python3" 2>/dev/null | grep '^/' | head -n 1)
    for python in "${PYTHON:-}" "$own" python3 python python3.13 python3.14 python3.12 python3.11; do
        if "$python" -S -c 'import sys; sys.exit(sys.version_info < (3, 8))' 2>/dev/null; then
            "$python" "$script" "$1"
            return
        fi
    done
    for uv in uv "${HOME:-}/.local/bin/uv"; do
        if command -v "$uv" >/dev/null; then
            "$uv" run --no-project --isolated --python 3.13 "$script" "$1"
            return
        fi
    done
    echo "trumps needs uv, or Python 3.11 or later. README.md has a line that installs uv." >&2
    return 1
}
