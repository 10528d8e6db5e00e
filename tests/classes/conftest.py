from tests.tables.conftest import database_url, device, postgres, server

__all__ = ["database_url", "device", "postgres", "server"]
