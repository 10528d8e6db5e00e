"""One Chromium for as long as tests that need it follow each other.

Not for the whole run, since Playwright's event loop would block tests that need their own.
"""

from contextlib import ExitStack, contextmanager
from functools import cache

from playwright.sync_api import sync_playwright

from scripts import programs
from tests.support import missing

# A test's page lives for seconds, too few to repay optimising its scripts or tidying its memory.
_SHORT_LIVED = (
    "--js-flags=--max-optimized-bytecode-size=0,--no-maglev,--single-threaded-gc,"
    "--min-semi-space-size=32,--initial-old-space-size=128,--no-memory-reducer,"
    "--wasm-tiering-budget=200000000"
)

_running, _lent = ExitStack(), []


@cache
def _launched():
    program = programs.chromium() or missing("Chromium")
    playwright = _running.enter_context(sync_playwright())
    _running.callback(_launched.cache_clear)
    return playwright.chromium.launch(executable_path=program, args=[_SHORT_LIVED])


@contextmanager
def borrowed():
    _lent.append(browser := _launched())
    try:
        yield browser
    finally:
        _lent.pop()
        for context in browser.contexts:
            context.close()


def close_if_idle():
    if not _lent:
        _running.close()
