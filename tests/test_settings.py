import os
import stat
import traceback
from pathlib import Path

import platformdirs
import pytest

from runner.errors import LongOddsError
from runner.settings import DEFAULT_MODEL, Settings, load_settings, pinned, save_settings, settings_path

KEY = "sk-test-0123456789abcdef"


@pytest.fixture(autouse=True)
def nothing_set(tmp_path, monkeypatch):
    for name in list(os.environ):
        if name.startswith(("OPENAI_", "LONGODDS_")):
            monkeypatch.delenv(name)
    monkeypatch.setattr(platformdirs, "user_config_path", lambda *_, **__: tmp_path / "config")
    monkeypatch.setattr(platformdirs, "user_data_path", lambda *_, **__: tmp_path / "data")
    monkeypatch.chdir(tmp_path)


def test_defaults_need_no_model_and_write_nothing(tmp_path):
    settings = load_settings()
    assert not settings.has_model
    assert (settings.model, settings.reader, settings.timeout) == (DEFAULT_MODEL, "auto", 60)
    assert settings.db == f"sqlite:///{tmp_path / 'data' / 'longodds.db'}"
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("values", [{"OPENAI_API_KEY": KEY}, {"OPENAI_BASE_URL": "http://127.0.0.1:1/v1"}])
def test_a_key_or_an_address_makes_a_model(values):
    assert load_settings(values).has_model


def test_settings_built_by_field_name_ignore_the_environment(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    monkeypatch.setenv("MODEL", "stray")
    settings = Settings(timeout=2)
    assert (settings.has_model, settings.model, settings.timeout) == (False, DEFAULT_MODEL, 2)


def test_each_source_outranks_the_one_before(monkeypatch):
    save_settings({"LONGODDS_MODEL": "saved"})
    assert load_settings().model == "saved"
    secrets = {"LONGODDS_MODEL": "secret"}
    assert load_settings(secrets).model == "secret"
    Path(".env").write_text("export LONGODDS_MODEL='dotenv'  # a comment\nOTHER=1\n")
    assert load_settings(secrets).model == "dotenv"
    monkeypatch.setenv("LONGODDS_MODEL", "environment")
    assert load_settings(secrets).model == "environment"


def test_a_blank_value_lets_a_lower_source_through(monkeypatch):
    save_settings({"LONGODDS_TIMEOUT": "5"})
    monkeypatch.setenv("LONGODDS_TIMEOUT", " ")
    Path(".env").write_text("LONGODDS_TIMEOUT=\nOPENAI_API_KEY\n")
    assert load_settings({"LONGODDS_TIMEOUT": ""}).timeout == 5
    assert pinned() == set()


def test_pinned_names_what_saving_cannot_change(monkeypatch):
    save_settings({"LONGODDS_READER": "grammar"})
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    Path(".env").write_text("LONGODDS_MODEL=small\n")
    secrets = {"LONGODDS_TIMEOUT": 5, "unrelated": "x"}
    assert pinned(secrets) == {"OPENAI_API_KEY", "LONGODDS_MODEL", "LONGODDS_TIMEOUT"}


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("OPENAI_API_KEY", f"Bearer {KEY}"),
        ("OPENAI_API_KEY", f"{KEY}…"),
        ("OPENAI_BASE_URL", KEY),
        ("OPENAI_BASE_URL", "localhost:8080"),
        ("OPENAI_BASE_URL", "http://localhost:port/v1"),
        ("LONGODDS_READER", KEY),
        ("LONGODDS_DB", KEY),
        *(("LONGODDS_TIMEOUT", value) for value in (KEY, "0", "-1", "nan", "inf")),
    ],
)
def test_a_bad_value_is_named_and_never_echoed(name, value):
    with pytest.raises(LongOddsError, match=f"^{name} must be") as caught:
        load_settings({name: value})
    assert KEY not in "".join(traceback.format_exception(caught.value))


def test_a_pasted_request_address_is_cut_back_to_its_base():
    assert Settings(base_url="http://127.0.0.1:1/v1/chat/completions/").base_url == "http://127.0.0.1:1/v1"


def test_secrets_stay_out_of_the_repr():
    assert KEY not in repr(
        load_settings({"OPENAI_API_KEY": KEY, "LONGODDS_DB": f"postgresql://me:{KEY}@db/x"})
    )


def test_saving_keeps_other_entries_and_removes_empty_ones():
    save_settings({"OPENAI_API_KEY": f" {KEY}\n", "LONGODDS_MODEL": "small"})
    save_settings({"LONGODDS_MODEL": ""})
    settings = load_settings()
    assert (settings.api_key.get_secret_value(), settings.model) == (KEY, DEFAULT_MODEL)


@pytest.mark.skipif(os.name == "nt", reason="Windows has no file modes")
def test_only_the_user_can_read_the_saved_file():
    save_settings({"OPENAI_API_KEY": KEY})
    assert stat.S_IMODE(settings_path().stat().st_mode) == 0o600


@pytest.mark.parametrize("bad", [{"LONGODDS_TIMEOUT": "soon"}, {"LONGODDS_COLOUR": "red"}])
def test_one_bad_value_saves_nothing(bad):
    with pytest.raises(LongOddsError, match=next(iter(bad))):
        save_settings({"LONGODDS_MODEL": "small", **bad})
    assert not settings_path().exists()


def test_a_failed_write_leaves_the_old_file(monkeypatch):
    def full_disk(_):
        raise OSError(28, "No space left on device")

    save_settings({"LONGODDS_MODEL": "old"})
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(LongOddsError, match="No space left"):
        save_settings({"LONGODDS_MODEL": "new"})
    assert load_settings().model == "old"
    assert list(settings_path().parent.iterdir()) == [settings_path()]


@pytest.mark.parametrize("damage", [b"{", b"[]", b"\xff"])
def test_a_damaged_file_is_reported_and_never_overwritten(damage):
    save_settings({})
    settings_path().write_bytes(damage)
    for attempt in (load_settings, lambda: save_settings({"LONGODDS_MODEL": "new"})):
        with pytest.raises(LongOddsError, match="Repair or delete"):
            attempt()
    assert settings_path().read_bytes() == damage


def test_an_unreadable_dotenv_is_reported():
    Path(".env").write_text("LONGODDS_MODEL=small", encoding="utf-16")
    with pytest.raises(LongOddsError, match="UTF-8"):
        load_settings()
