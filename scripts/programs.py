"""Finds the programs that the checks need. Run as a module, it installs the missing ones."""

import os
import shutil
import subprocess
import sys
from collections.abc import Callable
from functools import cache
from pathlib import Path

ROOT = Path(__file__).parent.parent


def chromium() -> str | None:
    """`TRUMPS_CHROMIUM`, else the system's, else the one that Playwright downloaded."""
    # The shell has no window of its own to draw, and opens a page at a fifth of the cost.
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    for name in (os.environ.get("TRUMPS_CHROMIUM"), *names):
        if name and (path := shutil.which(name)):
            return path
    script = (
        "from playwright.sync_api import sync_playwright\n"
        "with sync_playwright() as p: print(p.chromium.executable_path)"
    )
    asked = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    return shutil.which(asked.stdout.strip())


def firefox() -> str | None:
    return shutil.which("firefox-esr") or shutil.which("firefox")


def webkit() -> str | None:
    """WebKitGTK's driver, which needs a display to draw on."""
    return shutil.which("Xvfb") and shutil.which("WebKitWebDriver")


def postgres() -> str | None:
    """The folder of PostgreSQL's server programs, which Debian keeps off the PATH."""
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    initdb = shutil.which("initdb") or (debian and debian[-1])
    return str(Path(initdb).resolve().parent) if initdb else None


def nginx() -> str | None:
    return shutil.which("nginx") or shutil.which("/usr/sbin/nginx")


def pgbouncer() -> str | None:
    return shutil.which("pgbouncer") or shutil.which("/usr/sbin/pgbouncer")


def npm() -> str | None:
    return shutil.which("npm")


def _succeeds(*command: str) -> bool:
    quiet = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
    return subprocess.run(command, cwd=ROOT, env=quiet, stdout=subprocess.DEVNULL).returncode == 0


@cache
def _apt_is_ready() -> bool:
    may_install = hasattr(os, "geteuid") and os.geteuid() == 0 and shutil.which("apt-get")
    return bool(may_install) and _succeeds("apt-get", "update", "-qq")


def _install(find: Callable[[], str | None], *packages: str) -> None:
    if not find() and _apt_is_ready():
        print(f"Installing {' and '.join(packages)}.", flush=True)
        _succeeds("apt-get", "install", "-y", "-qq", *packages)


def _install_node_packages() -> bool:
    lock, stamp = ROOT / "package-lock.json", ROOT / "node_modules" / "installed.json"
    if stamp.exists() and stamp.read_bytes() == lock.read_bytes():
        return True
    if not npm() or not _succeeds("npm", "ci", "--no-audit", "--no-fund"):
        return False
    shutil.copy(lock, stamp)
    return True


def main() -> None:
    _install(lambda: shutil.which("chromium-headless-shell"), "chromium-headless-shell")
    _install(chromium, "chromium")
    if not chromium():
        _succeeds(sys.executable, "-m", "playwright", "install", "chromium", "--no-shell")
    _install(firefox, "firefox-esr")
    _install(webkit, "webkit2gtk-driver", "xvfb")
    _install(postgres, "postgresql")
    _install(nginx, "nginx-light")
    _install(pgbouncer, "pgbouncer")
    _install(npm, "nodejs", "npm")
    found = {
        "Chromium (or set TRUMPS_CHROMIUM)": chromium(),
        "Firefox": firefox(),
        "WebKitWebDriver and Xvfb": webkit(),
        "PostgreSQL's server": postgres(),
        "nginx": nginx(),
        "PgBouncer": pgbouncer(),
        "Node.js 20 or later, with npm": _install_node_packages(),
    }
    missing = [name for name, present in found.items() if not present]
    for name in missing:
        print(f"Some checks cannot run until you install {name}.")
    if missing and os.environ.get("CI"):
        sys.exit("CI skips nothing for lack of a program.")


if __name__ == "__main__":
    main()
