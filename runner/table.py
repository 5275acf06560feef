"""A campaign in play: the only door for pages, the terminal and scenarios. Every call names its seat."""

import threading
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from runner import answers, commands, party_commands, referee, witness
from runner.core.game import ENDED, Game, ask_for, character_at
from runner.core.intent import Intent, Refusal
from runner.core.outcome import Ask
from runner.core.party import turns, untold
from runner.core.play import Play
from runner.core.scene import Scene
from runner.core.viewing import view_of
from runner.core.views import Suggestion, View
from runner.core.world import Hero
from runner.errors import LongOddsError, Refused
from runner.journal import Journal
from runner.memory import Memory
from runner.position import Bookmark, Position, Standpoint, draft_of, meters_of
from runner.reading import NOT_UNDERSTOOD, Aside, Read, Reading, Unclear, replies
from runner.records import Kind, Record, Sent, Step, StoryTurn, question_of, step_of
from runner.store.campaigns import Campaign
from runner.store.history import Overtaken
from runner.store.turns import Draft, Turn
from runner.storyteller import LONGEST_STEER as LONGEST_STEER
from runner.storyteller import OnTelling, Storyteller
from runner.voices import Voices as Voices

MOST_SEATS = 12
LONGEST_PROSE = referee.LONGEST_ACTION


@dataclass(frozen=True)
class Request:
    """How one submit is to be handled."""

    id: str | None = None  # a second submit with the same id gets the first one's turn
    auto: bool = False  # answer every ask with its default
    on_telling: OnTelling | None = None


# Adds to a turn, and gives the intents that it played, or refuses and has no turn saved.
Rule = Callable[[Game, Play], tuple[Intent, ...] | Refusal | None]


class _Held(NamedTuple):
    """A long shot or a guess that waits for the player's word. It is no turn, and is not saved."""

    head: int
    text: str
    reading: Reading
    ask: Ask


class Table:
    def __init__(self, campaign: Campaign, game: Game, voices: Voices) -> None:
        self.key = campaign.id
        self.name = campaign.name
        self.world_id = campaign.world.id
        self.title = campaign.world.title
        self.voices = voices
        self._game = game
        self._history = campaign.history
        self._bookmark = Bookmark(campaign.history, game)
        self._acting = threading.RLock()
        memory = Memory(self._bookmark)
        self._teller = Storyteller(self._bookmark, memory, campaign.margins)
        self.journal: Journal = Journal(self._bookmark, memory, campaign.margins, lambda: self.voices)
        self._held: dict[str, _Held] = {}
        self._misread: set[str] = set()  # seats whose last line was not played
        self.weighed: dict[str, str] = {}  # by seat: the words whose odds it last saw, for /dispute

    # Looking

    def seats(self) -> dict[str, str]:
        """Each seat that has a character on this branch, and that character's name."""
        state = self._position().state
        held = {seat: character_at(state, seat) for seat in self._history.seats()}
        return {seat: state.characters[who].name for seat, who in held.items() if who}

    def head(self) -> int:
        """The id of the turn that play stands at."""
        return self._history.head()

    def awaited(self) -> dict[str, Ask | None]:
        """The seats that hold others up, each with its ask, or with none if it has yet to act this round."""
        return turns.awaited(self._game, self._position().state)

    def scene(self, seat: str) -> tuple[Game, Scene]:
        """For commands. It holds secrets, so a page never asks for it."""
        return self._game, self._bookmark.standpoint(seat).scene

    def read(self, seat: str, words: str) -> Read:
        at = self._bookmark.standpoint(seat)
        return referee.read(self._game, words, at.scene, at.recent(), self.voices)

    def view(self, seat: str) -> View:
        at = self._bookmark.standpoint(seat)
        view, ask = view_of(self._game, at.scene), self._ask(at)
        return view.model_copy(update={"ask": ask, "suggestions": ()}) if ask else view

    def story(self, seat: str, last: int | None = None) -> list[StoryTurn]:
        """The current branch as this seat saw it, oldest first."""
        position = self._position()
        return witness.story_for(seat, self._history.line(position.head, last, position.line))

    def whole_story(self) -> list[StoryTurn]:
        """The current branch as each actor saw it. For the host alone, like `records` with no seat."""
        return witness.story_for(None, self._history.line(self.head()))

    def records(self, seat: str | None = None) -> list[Record]:
        line = self._history.line(self.head())
        seen = map(witness.as_played, line) if seat is None else witness.seen_by(seat, line)
        return [witness.record_of(turn) for turn in seen if not turn.entry.arrival]

    def numbered(self, seat: str, number: int) -> StoryTurn | None:
        """That turn of the current branch, if this seat saw it."""
        return next(reversed(witness.story_for(seat, self._history.numbered(number))), None)

    def branches(self, seat: str, last: int | None = None) -> list[StoryTurn]:
        """The last turn of each path that play has left, newest first. Pass an id to `branch` to return."""
        return witness.story_for(seat, self._history.tips(last))

    # Playing

    def join(self, hero: Hero, seat: str | None = None) -> str:
        """Seat a new character, and give the seat. A `seat` that a rewind has emptied gets one again."""
        self.voices.keep_key_out(hero.name, hero.about)
        with self._acting:
            while True:
                position, taken = self._position(), self._history.seats()
                if seat is not None and seat not in taken:
                    raise LongOddsError("This table has no such seat.")
                if seat is not None and character_at(position.state, seat):
                    return seat
                if seat is None and len(taken) >= MOST_SEATS:
                    raise LongOddsError(f"This table is full: the limit is {MOST_SEATS} seats.")
                if position.state.ending:
                    raise LongOddsError("This story has ended, so nobody can join it.")
                given = seat or str(len(taken) + 1)
                play = self._game.join(position.state, given, hero)
                number, fingerprint = position.last.entry.number, play.state.fingerprint()
                draft = draft_of(play, given, position.line, fingerprint, number=number, arrival=True)
                if self._bookmark.save(position, draft):
                    return given

    def act(self, seat: str, text: str, request: Request | None = None) -> Record:
        """Reply to a typed line: an action, an answer to an ask, or a command."""
        request, at = request or Request(), self._bookmark.standpoint(seat)
        text, refusal = referee.screen(text, self.voices.secret)
        if refusal:
            return self._reply(at, "refused", refusal.reason, text)
        if request.id and (done := self._history.requested(request.id)):
            return _record(done)
        if text.lstrip().startswith("/"):
            return commands.run(self, seat, text, text.strip()[1:], request)
        if ask_for(at.position.state, seat):
            return self._take_turn(
                at, text, lambda game, play: referee.answer(game, play, text, at.recent()), request
            )
        if referee.changes_mind(at.scene, text):
            return self._take_turn(
                at, text, lambda game, play: referee.change_of_mind(game, play, text), request
            )
        held = self._held.pop(seat, None)
        if held and held.head == at.position.head and (yes := replies.yes_or_no(text)) is not None:
            if meant := held.reading if yes else held.reading.otherwise:
                return self._take_turn(at, held.text, _playing(meant, at, request), request)
            dropped = "Then say it another way." if held.reading.doubted else "You think better of it."
            return self._reply(at, "command", dropped, text)
        return self._perform(at, text, text, request)

    def perform(self, seat: str, text: str, words: str, request: Request) -> Record:
        """Read `words` and play them, as the turn for which the player typed `text`."""
        return self._perform(self._bookmark.standpoint(seat), text, words, request)

    def correct(self, seat: str, text: str, words: str, request: Request) -> Record:
        """Play `words` in place of the seat's last turn. If they can't be played, that turn stands."""
        last = self._position().last
        if seat in self._misread or last.entry.seat != seat or last.entry.arrival or last.parent_id is None:
            return self.perform(seat, text, words, request)
        self.branch(seat, last.parent_id)
        reply = self.perform(seat, text, words, request)
        if self.head() != last.parent_id or seat in self._held:
            return reply
        self.branch(seat, last.id)
        self._misread.discard(seat)
        return self.aside(seat, reply.kind, reply.narration, text)

    def choose(self, seat: str, suggestion: Suggestion, request: Request | None = None) -> Record:
        """Play a suggested action. It is already an intent, so nothing reads it."""
        at, request = self._bookmark.standpoint(seat), request or Request()
        return self._take_turn(
            at, suggestion.label, _playing(Reading(suggestion.intent), at, request), request
        )

    def play(self, seat: str, text: str, rule: Rule, request: Request | None = None) -> Record:
        """A command that is a turn. `rule` runs again if another turn is saved first."""
        return self._take_turn(self._bookmark.standpoint(seat), text, rule, request or Request())

    def excuse(self, seat: str, request: Request | None = None) -> Record:
        """Stop waiting for a seat this once: its ask takes the default, or it passes the round.

        If nobody is waiting for it, or no longer for the same thing, that is refused and nothing is saved.
        """
        wanted = self.awaited().get(seat)
        return self.play(seat, "", lambda game, play: turns.excuse(game, play, wanted), request)

    def set_away(self, seat: str, away: bool, request: Request | None = None) -> Record:
        """If the seat is so already, that is refused and nothing is saved."""
        return self.play(seat, "", lambda game, play: party_commands.presence(play, away=away), request)

    def undo(self, seat: str) -> Record:
        with self._acting:
            last = self._position().last
            if last.entry.arrival or last.parent_id is None:
                return self.aside(seat, "refused", "There is nothing to undo.", "/undo")
            self.branch(seat, last.parent_id)
        typed = "".join(turn.entry.text for turn in witness.seen_by(seat, [last]))
        return self.aside(
            seat, "command", f"Turn {last.entry.number} is undone{f': “{typed}”' * bool(typed)}.", "/undo"
        )

    def branch(self, seat: str, turn_id: int) -> None:
        """Stand at any saved turn. The turns after it are kept, as a branch to come back to."""
        with self._acting:
            if not self._history.turn(turn_id) or not character_at(self._history.state_at(turn_id), seat):
                raise LongOddsError("Your character has no such turn in this campaign.")
            try:
                self._history.move_head(self.head(), turn_id)
            except Overtaken:
                raise LongOddsError(
                    "Someone else has just taken a turn. Look at it, then try again."
                ) from None

    # The prose. The dice and the state stay as they are.

    def retell(self, seat: str, request: Request | None = None, steer: str = "") -> Record:
        """New prose for this seat's last turn, changed as `steer` asks: "shorter, funnier"."""
        self.voices.keep_key_out(steer)
        at, on_telling = self._bookmark.standpoint(seat), request.on_telling if request else None
        return self._new_prose(
            seat, "/retell", lambda: self._teller.retell(at, self.voices, on_telling, steer)
        )

    def edit(self, seat: str, prose: str) -> Record:
        """Put the player's own prose in place of the telling of their last turn."""
        at, (prose, refusal) = (
            self._bookmark.standpoint(seat),
            referee.screen(prose.strip(), self.voices.secret),
        )
        if refusal or not prose:
            return self._reply(
                at, "refused", refusal.reason if refusal else "Give /edit the new prose.", "/edit"
            )
        return self._new_prose(seat, "/edit", lambda: self._teller.edit(at, prose))

    def sent(self, seat: str) -> Sent:
        """The prompt for this seat's last turn, and the tokens used."""
        return self._teller.sent(self._bookmark.standpoint(seat), self.voices)

    def _new_prose(self, seat: str, text: str, write: Callable[[], Turn]) -> Record:
        try:
            told = witness.as_played(write()).telling
        except Refused as error:
            return self.aside(seat, "refused", str(error), text)
        reply = self.aside(seat, "command", told.text, text)
        return reply.model_copy(
            update={"narrator": told.narrator, "notice": told.notice, "edited": told.edited}
        )

    # A turn

    def _perform(self, at: Standpoint, text: str, words: str, request: Request) -> Record:
        seat, recent = at.seat, at.recent()
        reading = referee.read(self._game, words, at.scene, recent, self.voices)
        if isinstance(reading, Aside):
            return commands.run(self, seat, text, reading.command, request)
        self._misread.add(seat)
        if at.position.state.ending:
            return self._reply(at, "refused", ENDED.reason, text)
        if isinstance(reading, Unclear):
            return self._reply(at, "unclear", reading.question, text)
        if request.auto and not reading.presumed:
            if not reading.otherwise:
                return self._reply(at, "unclear", NOT_UNDERSTOOD, text)
            reading = reading.otherwise
        if not request.auto and (reading.doubted or self.journal.confirms(seat)):
            weighed = referee.weigh_line(self._game, at.scene, reading, recent)
            if not isinstance(weighed, Refusal) and (reading.doubted or weighed.is_long_shot):
                question = f"{answers.odds(*weighed)} {_check_on(reading)}"
                default = "Yes" if reading.presumed else "No"
                ask = Ask(seat=seat, question=question, options=("Yes", "No"), default=default)
                self.weighed[seat] = words
                self._held[seat] = _Held(at.position.head, text, reading, ask)
                return self._reply(at, "ask", question, text, step_of(weighed.verdict))
        return self._take_turn(at, text, _playing(reading, at, request), request)

    def _take_turn(self, at: Standpoint, text: str, rule: Rule, request: Request) -> Record:
        """Rule, save, and only then narrate."""
        with self._acting:
            while True:
                draft = self._rule(at, text, rule, request)
                if isinstance(draft, Draft) and (after := self._bookmark.save(at.position, draft)):
                    break
                # A request that was played already can't be saved again, and may now be refused.
                if request.id and (done := self._history.requested(request.id)):
                    return _record(done)
                if isinstance(draft, Refusal):
                    return self._reply(at, "refused", draft.reason, text)
                at = self._bookmark.standpoint(at.seat)
            self._misread.discard(at.seat)
        turn = after.last
        if self.voices.narrator:
            at = self._bookmark.standpoint(at.seat, after)
            turn = self._teller.tell(at, turn, self.voices, request.on_telling)
        if seat := untold.owed(after.state):  # the party is split, and the round has another place to tell
            self.play(seat, "", lambda game, play: untold.tell_due(play))
        return _record(turn)

    def _rule(self, at: Standpoint, text: str, rule: Rule, request: Request) -> Draft | Refusal:
        position, seat, number = at.position, at.seat, at.position.last.entry.number + 1
        play = self._game.turn(position.state, at.scene.actor, number)
        intents = rule(self._game, play) or ()
        if isinstance(intents, Refusal):
            return intents
        turns.finish(self._game, play, auto=request.auto)
        entry = {"number": number, "text": text, "intents": intents, "actor": at.scene.character.name}
        fingerprint = self._bookmark.fingerprints.of(play.state)
        return draft_of(play, seat, position.line, fingerprint, request_id=request.id, **entry)

    # Replies that are not turns

    def odds(self, seat: str, text: str) -> Record:
        """Grade a line and change nothing."""
        at = self._bookmark.standpoint(seat)
        text, refusal = referee.screen(text, self.voices.secret)
        if refusal:
            return self._reply(at, "refused", refusal.reason, text)
        recent = at.recent()
        reading = referee.read(self._game, text, at.scene, recent, self.voices)
        if isinstance(reading, Aside):
            free = Step(grade="none", because="A question to the game is never risky.")
            return self._reply(at, "command", free.because or "", text, free)
        if isinstance(reading, Unclear):
            return self._reply(at, "unclear", reading.question, text)
        weighed = referee.weigh_line(self._game, at.scene, reading, recent)
        if isinstance(weighed, Refusal):
            return self._reply(at, "refused", weighed.reason, text)
        self.weighed[seat] = text
        return self._reply(at, "command", answers.odds(*weighed), text, step_of(weighed.verdict))

    def aside(self, seat: str, kind: Kind, reply: str, text: str = "") -> Record:
        return self._reply(self._bookmark.standpoint(seat), kind, reply, text)

    def _reply(self, at: Standpoint, kind: Kind, reply: str, text: str, step: Step | None = None) -> Record:
        state, last = at.position.state, at.position.last.entry
        return Record(
            **dict(step or Step(because=None if kind == "command" else reply)),
            kind=kind,
            turn=last.number,
            actor=at.scene.character.name,
            text=text,
            ending=state.ending,
            ask=question_of(self._ask(at)),
            narration=reply,
            meters=meters_of(state, at.scene.actor),
            fingerprint=last.fingerprint,
        )

    def _ask(self, at: Standpoint) -> Ask | None:
        if waiting := ask_for(at.position.state, at.seat):
            return waiting[1]
        held = self._held.get(at.seat)
        return held.ask if held and held.head == at.position.head else None

    def _position(self) -> Position:
        return self._bookmark.read()


def _check_on(reading: Reading) -> str:
    instead = f"Say no to {reading.otherwise.intent.summary} instead. " if reading.otherwise else ""
    return f"{instead}Is that what you meant?" if reading.doubted else "Try it?"


def _playing(reading: Reading, at: Standpoint, request: Request) -> Rule:
    return lambda game, play: referee.play_line(game, play, reading, at.recent(), patient=not request.auto)


def _record(turn: Turn) -> Record:
    return witness.record_of(witness.as_played(turn))
