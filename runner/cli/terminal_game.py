"""The game as a person plays it in a terminal."""

import shlex

from runner.cli import failures
from runner.cli.screen import Screen
from runner.cli.streams import input_lines, is_interactive, typed_lines
from runner.core.views import Suggestion
from runner.records import Record, StoryTurn
from runner.table import MOST_SEATS, Request, Table

_LEAVING = ("/quit", "/exit")


class TerminalGame:
    def __init__(self, table: Table, seat: str, auto: bool) -> None:
        self._table = table
        self._seat = seat
        self._auto = auto
        self._screen = Screen()
        self._offered: dict[str, Suggestion] = {}  # by the number on screen

    def run(self) -> None:
        interactive = is_interactive()
        self._open()
        for line in typed_lines("> ") if interactive else input_lines():
            if line.strip().lower() in _LEAVING:
                break
            try:
                self._play(line, echo=not interactive)
            except Exception as error:
                if not interactive or isinstance(error, OSError):
                    raise
                failures.report(error)  # a person can try again, or try something else
        resume = ["longodds", "play", self._table.world_id, "--campaign", self._table.name]
        if len(seats := self._table.seats()) > 1 and self._seat in seats:
            resume += ["--as", seats[self._seat]]
        self._screen.farewell(shlex.join(resume))

    def _open(self) -> None:
        self._screen.title(self._table.view(self._seat))
        for turn in (self._lately() or self._table.story(self._seat))[-1:]:
            if not turn.arrival:
                self._screen.prose(f"Previously. {self._table.journal.recap(self._seat)}")
                self._screen.said(turn.text)
            self._screen.verdicts(turn.verdicts)
            self._screen.prose(turn.narration)
            self._screen.changes(turn.changes)
        self._offer()

    def _play(self, line: str, *, echo: bool) -> None:
        picked = self._offered.get(line.strip().rstrip("."))
        if echo or picked:
            secret = self._table.voices.secret
            self._screen.said(picked.label if picked else line.replace(secret, "[key]") if secret else line)
        else:
            self._screen.gap()
        if self._offered and not picked and line.strip().isdecimal():
            self._screen.notice(f"Pick a number from 1 to {len(self._offered)}, or say what you do.")
            return
        before = self._table.head()
        record = self._submit(line, picked, before)
        self._screen.prose(record.narration)
        self._screen.changes(record.changes)
        if record.notice:
            self._screen.notice(record.notice)
        if self._table.head() != before:
            self._offer()

    def _submit(self, line: str, picked: Suggestion | None, before: int) -> Record:
        """Play the line. Its verdict is shown as soon as the turn is saved, ahead of a model's telling."""
        announced = False

        def on_telling(turn_id: int, text: str) -> None:
            nonlocal announced
            if not announced and turn_id > before:  # a retelling is of an older turn
                self._screen.verdicts([v for it in self._lately() if it.id == turn_id for v in it.verdicts])
            announced = True
            self._screen.draft(text)

        request = Request(auto=self._auto, on_telling=on_telling)
        try:
            if picked:
                record = self._table.choose(self._seat, picked, request)
            else:
                record = self._table.act(self._seat, line, request)
        finally:
            self._screen.drop_draft()
        if not announced and record.kind in ("action", "ask") and self._table.head() != before:
            self._screen.verdicts(
                [v for it in self._lately() if it.number == record.turn for v in it.verdicts]
            )
        return record

    def _lately(self) -> list[StoryTurn]:
        return self._table.story(self._seat, MOST_SEATS)

    def _offer(self) -> None:
        view = self._table.view(self._seat)
        self._offered = {}
        self._screen.status(view)
        if view.ending:
            self._screen.ending(view.ending)
        elif view.ask:
            self._screen.ask(view.ask)
        else:
            self._offered = {str(number): it for number, it in enumerate(view.suggestions, 1)}
            self._screen.suggestions(view.suggestions)
