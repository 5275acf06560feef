"""What every browser tab shares: the lobby, the settings in force, and one worker for each open campaign."""

import threading

import streamlit as st

from runner.errors import LongOddsError
from runner.lobby import Lobby, voices_for
from runner.settings import Settings, load_settings
from runner.ui.worker import Worker


class House:
    def __init__(self, url: str) -> None:
        self.lobby = Lobby(url)
        self.settings = Settings(db=url)
        self._workers: dict[str, Worker] = {}
        self._lock = threading.Lock()

    def apply(self, settings: Settings) -> None:
        with self._lock:
            if settings != self.settings:
                self.settings, self.lobby.voices = settings, voices_for(settings)
                for worker in self._workers.values():
                    worker.table.voices = self.lobby.voices

    def worker(self, campaign: str) -> Worker:
        with self._lock:
            if campaign not in self._workers:
                if not (table := self.lobby.open(campaign)):
                    raise LongOddsError(f"There is no saved story called “{campaign}”.")
                return self._workers.setdefault(table.name, Worker(table))
            return self._workers[campaign]

    def without_key(self, text: str) -> str:
        secret = self.lobby.voices.secret
        return text.replace(secret, "[key]") if secret else text


def open_house() -> House:
    settings = load_settings(secrets())
    house = _house(settings.db)
    house.apply(settings)
    return house


def secrets() -> dict[str, str]:
    if not st.secrets.load_if_toml_exists():
        return {}
    return {name: str(value) for name, value in st.secrets.items() if isinstance(value, str | int | float)}


@st.cache_resource(show_spinner=False)
def _house(url: str) -> House:
    return House(url)
