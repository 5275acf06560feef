"""Every test runs apart from the user's settings, saves and model."""

import os
import signal

import pytest
from hypothesis import settings

# Run in the background, we would inherit an ignored Ctrl-C, and pass that on to the programs under test.
signal.signal(signal.SIGINT, signal.default_int_handler)

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def isolated(tmp_path, monkeypatch):
    for name in list(os.environ):
        if name.startswith(("OPENAI_", "LONGODDS_")):
            monkeypatch.delenv(name)
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.setenv("LONGODDS_DB", f"sqlite:///{tmp_path / 'saves.db'}")
    monkeypatch.setenv("LONGODDS_READER", "grammar")  # no download
    monkeypatch.chdir(tmp_path)  # away from any .env
