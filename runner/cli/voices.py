"""Sets up the reader and narrator for a command. Progress and notices go to standard error."""

from runner.cli.streams import warn
from runner.settings import Settings
from runner.voices import Voices, voices_for


def ready_voices(settings: Settings) -> Voices:
    shown: set[int] = set()

    def on_progress(share: float) -> None:
        if (quarter := int(share * 4)) not in shown:
            shown.add(quarter)
            warn(f"Downloading the reader's model, this once: {quarter * 25}%")

    voices = voices_for(settings, on_progress)
    if voices.notice:
        warn(voices.notice)
    return voices
