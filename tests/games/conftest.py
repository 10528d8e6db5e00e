from tests.browser.conftest import browser, open_page, server

__all__ = ["browser", "open_page", "server"]
