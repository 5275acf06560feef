import pytest


@pytest.fixture(autouse=True)
def grammar_reader(isolated, monkeypatch):
    """No download, and a model that only narrates."""
    monkeypatch.setenv("LONGODDS_READER", "grammar")
