"""The folder for what users store."""

import os
from pathlib import Path

import platformdirs


def home() -> Path:
    chosen = os.environ.get("TRUMPS_HOME")
    return Path(chosen).expanduser() if chosen else platformdirs.user_data_path("trumps", False)
