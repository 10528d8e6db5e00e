# Sourced by ./run and ./test. `prepare FILE` makes .venv hold the versions that FILE pins.

find_python() {
    for candidate in ${PYTHON:-} python3 python3.14 python3.13 python3.12 python3.11 python; do
        if "$candidate" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
            echo "$candidate"
            return
        fi
    done
    echo "trumps needs Python 3.11 or later. Install it, or set PYTHON to its path." >&2
    return 1
}

install() {
    "$venv/bin/pip" install -qq --disable-pip-version-check --no-deps --no-compile "$@" >&2
}

prepare() {
    pins="$root/requirements/$1"
    venv="$root/.venv"
    stamp="$venv/$1.installed"
    # The folder is part of the stamp because a virtual environment breaks when it is moved.
    wanted="$root $(cat "$pins" "$root/pyproject.toml" | cksum)"
    if [ "$(cat "$stamp" 2>/dev/null)" = "$wanted" ] && "$venv/bin/python" -c '' 2>/dev/null; then
        return
    fi
    echo "Setting up in .venv. This happens once and takes a minute or two." >&2
    if ! "$venv/bin/pip" --version >/dev/null 2>&1; then
        python=$(find_python)
        "$python" -m venv --clear "$venv" >&2
    fi
    install --requirement "$pins"
    install --no-build-isolation --editable "$root"
    # Python usually keeps what it compiles. Told not to, it would start slowly every time.
    if [ -n "${PYTHONDONTWRITEBYTECODE:-}" ]; then
        "$venv/bin/python" -m compileall -qq -j 0 "$venv/lib" "$root/src" 2>/dev/null || true
    fi
    echo "$wanted" >"$stamp"
}
