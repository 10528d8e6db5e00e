"""Starts the system's Firefox and WebKit, which Playwright cannot drive.

Each yields a function that sends a WebDriver command. Debian has no geckodriver, which Selenium
would need, so Firefox is sent the commands over Marionette, as geckodriver does.
"""

import json
import os
import socket
import subprocess
import time
from contextlib import ExitStack, contextmanager, suppress

import httpx
import psutil

from scripts import programs
from tests.support import missing

PATIENCE = 240
WIDTH, HEIGHT = 500, 900
"""Neither makes a window as narrow as a phone, but this is narrow enough for a phone's layout."""

_FIREFOX_PREFERENCES = {
    "marionette.port": 0,
    "network.dns.disabled": True,
    # These save processor time.
    "layout.frame_rate": 5,
    "fission.autostart": False,
    "dom.ipc.processPrelaunch.enabled": False,
    "extensions.webextensions.remote": False,
    "browser.newtabpage.enabled": False,
}
_WEBKIT_VARIABLES = {"GDK_BACKEND": "x11", "WEBKIT_SKIA_ENABLE_CPU_RENDERING": "1"}
_SHORT_LIVED = {"JSC_useOMGJIT": "0", "JSC_useFTLJIT": "0"}
"""WebKit's slowest compilers would take half of a test's time."""
_ROUTES = {
    "Navigate": ("POST", "url"),
    "SwitchToFrame": ("POST", "frame"),
    "ExecuteScript": ("POST", "execute/sync"),
    "ElementClick": ("POST", "element/{id}/click"),
    "ElementSendKeys": ("POST", "element/{id}/value"),
    "PerformActions": ("POST", "actions"),
    "TakeScreenshot": ("GET", "screenshot"),
}


class WebDriverError(Exception):
    def __init__(self, failure):
        super().__init__(f"{failure['error']}: {failure['message']}")
        self.kind = failure["error"]


def eventually(look, awaited):
    give_up = time.monotonic() + PATIENCE
    while not (found := look()):
        assert time.monotonic() < give_up, f"Gave up waiting for {awaited}"
        time.sleep(0.2)
    return found


@contextmanager
def _running(command, home, variables=None, **options):
    own_home = {name: str(home) for name in ("HOME", "XDG_CACHE_HOME", "XDG_CONFIG_HOME")}
    with (home / "log").open("a") as log:
        options = {"stdout": log, "stderr": log, **options}
        process = psutil.Popen(command, env=os.environ | own_home | (variables or {}), **options)
    try:
        yield process
    finally:
        family = [process, *process.children(recursive=True)]
        for member in family:
            with suppress(psutil.NoSuchProcess):
                member.terminate()
        process.communicate()


@contextmanager
def firefox(home):
    program = programs.firefox() or missing("Firefox")
    lines = (f'user_pref("{k}", {json.dumps(v)});' for k, v in _FIREFOX_PREFERENCES.items())
    (home / "user.js").write_text("\n".join(lines))
    announced = home / "MarionetteActivePort"
    with ExitStack() as stack:
        command = [program, "--headless", "--marionette", "--no-remote", "--profile", home]
        stack.enter_context(_running(command, home))
        port = eventually(lambda: announced.exists() and announced.read_text(), "Firefox")
        line = stack.enter_context(socket.create_connection(("127.0.0.1", int(port)), PATIENCE))
        replies = stack.enter_context(line.makefile("rb"))

        def receive():
            length = b""
            while (digit := replies.read(1)).isdigit():
                length += digit
            return json.loads(replies.read(int(length)))

        def send(name, **parameters):
            message = json.dumps([0, 0, f"WebDriver:{name}", parameters]).encode()
            line.sendall(b"%d:%s" % (len(message), message))
            *_, failure, result = receive()
            if failure:
                raise WebDriverError(failure)
            return result.get("value")

        receive()
        send("NewSession")
        send("SetWindowRect", width=WIDTH, height=HEIGHT)
        yield send


@contextmanager
def webkit(home):
    driver = programs.webkit() or missing("WebKitWebDriver and Xvfb")
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    with ExitStack() as stack:
        command = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{WIDTH + 100}x{HEIGHT}x24"]
        screen = stack.enter_context(_running(command, home, stdout=subprocess.PIPE))
        variables = _WEBKIT_VARIABLES | _SHORT_LIVED
        variables["DISPLAY"] = f":{int(screen.stdout.readline())}"
        process = stack.enter_context(_running([driver, f"--port={port}"], home, variables))
        eventually(process.net_connections, "WebKitWebDriver")
        address = f"http://127.0.0.1:{port}"
        http = stack.enter_context(httpx.Client(timeout=PATIENCE, trust_env=False))

        def request(method, path, body):
            reply = http.request(method, address + path, json=body if method == "POST" else None)
            if reply.is_error:
                raise WebDriverError(reply.json()["value"])
            return reply.json()["value"]

        session = f"/session/{request('POST', '/session', {'capabilities': {}})['sessionId']}"

        def send(name, **parameters):
            method, path = _ROUTES[name]
            return request(method, f"{session}/{path.format(**parameters)}", parameters)

        request("POST", f"{session}/window/rect", {"width": WIDTH, "height": HEIGHT})
        yield send
