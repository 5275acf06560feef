"""One campaign's turns: an immutable tree, and a pointer to where play stands."""

import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, Literal, NamedTuple

import sqlalchemy as sa
from pydantic import ValidationError

from runner.core.events import EVENT_FORMAT, EVENTS, Event
from runner.core.intent import Intent
from runner.core.outcome import Outcome
from runner.core.state import State
from runner.core.vocabulary import Value
from runner.store.database import Database
from runner.store.schema import campaigns, seats, tellings, turns

SNAPSHOT_EVERY = 25


class Entry(Value):
    """What a turn was, apart from its events and its prose."""

    number: int
    arrival: bool = False  # a character joining, which takes no turn
    seat: str
    actor: str
    text: str = ""
    intents: tuple[Intent, ...] = ()
    outcome: Outcome
    meters: dict[str, int]
    fingerprint: str


class Telling(Value):
    text: str
    narrator: Literal["model", "built-in"] = "built-in"
    notice: str | None = None


class Turn(NamedTuple):
    id: int
    parent_id: int | None
    entry: Entry
    telling: Telling


class Draft(NamedTuple):
    """A turn that is ready to save. It is saved already told, so no crash can leave one untold."""

    request_id: str
    entry: Entry
    events: Sequence[Event]
    state: State
    telling: Telling


class Overtaken(Exception):
    """Someone else moved the campaign on since it was read."""


def insert_turn(connection: sa.Connection, campaign: int, parent: int | None, draft: Draft) -> Turn:
    entry = draft.entry
    snapshot = entry.arrival or entry.number % SNAPSHOT_EVERY == 0
    turn_id: int = connection.execute(
        turns.insert().returning(turns.c.id),
        {
            "campaign_id": campaign,
            "parent_id": parent,
            "request_id": draft.request_id,
            "format": EVENT_FORMAT,
            "entry": entry.model_dump_json(),
            "events": EVENTS.dump_json(list(draft.events)).decode(),
            "snapshot": draft.state.model_dump_json() if snapshot else None,
        },
    ).scalar_one()
    connection.execute(tellings.insert(), {"turn_id": turn_id, **draft.telling.model_dump()})
    if entry.arrival:
        connection.execute(seats.insert(), {"campaign_id": campaign, "seat": entry.seat})
    _move_head(connection, campaign, parent, turn_id)
    return Turn(turn_id, parent, entry, draft.telling)


def _move_head(connection: sa.Connection, campaign: int, expected: int | None, to: int) -> None:
    unmoved = campaigns.update().where(campaigns.c.id == campaign, campaigns.c.head_id == expected)
    if not connection.execute(unmoved.values(head_id=to, played_at=time.time())).rowcount:
        raise Overtaken


def _ancestry(start: int, limit: int | None, *, to_snapshot: bool = False) -> sa.CTE:
    def step(distance: sa.ColumnElement[int]) -> sa.Select[Any, Any, bool, int]:
        bare = turns.c.snapshot.is_(None).label("bare")
        return sa.select(turns.c.id, turns.c.parent_id, bare, distance.label("distance"))

    line = step(sa.literal_column("1")).where(turns.c.id == start).cte("line", recursive=True)
    older = turns.c.id < line.c.id  # always true of a parent, unless damage has made a loop
    earlier = step(line.c.distance + 1).where(turns.c.id == line.c.parent_id, older)
    if to_snapshot:
        earlier = earlier.where(line.c.bare)
    return line.union_all(earlier if limit is None else earlier.where(line.c.distance < limit))


def select_turns() -> sa.Select[Any]:
    others = tellings.alias()
    newest = sa.select(sa.func.max(others.c.id)).where(others.c.turn_id == turns.c.id).scalar_subquery()
    columns = (turns.c.id, turns.c.parent_id, turns.c.format, turns.c.entry)
    told = (tellings.c.text, tellings.c.narrator, tellings.c.notice)
    return sa.select(*columns, *told).join_from(turns, tellings, tellings.c.id == newest)


class History:
    def __init__(self, database: Database, campaign: int) -> None:
        self._database = database
        self._campaign = campaign

    def head(self) -> int:
        with self._database.reading() as connection:
            query = sa.select(campaigns.c.head_id).where(campaigns.c.id == self._campaign)
            head = connection.scalar(query)
        if not isinstance(head, int):
            raise self._database.damaged()
        return head

    def seats(self) -> list[str]:
        with self._database.reading() as connection:
            listed = connection.scalars(sa.select(seats.c.seat).where(seats.c.campaign_id == self._campaign))
            return sorted(listed, key=int)

    def state_at(self, turn: int) -> State:
        """The nearest snapshot with the later events applied. No rule runs again."""
        line = _ancestry(turn, None, to_snapshot=True)
        query = sa.select(turns.c.format, turns.c.snapshot, turns.c.events).join(
            line, line.c.id == turns.c.id
        )
        with self._rows(query.order_by(line.c.distance.desc())) as rows:
            state = State.model_validate_json(rows[0].snapshot)
            for row in rows[1:]:
                for event in EVENTS.validate_json(row.events):
                    event.apply(state)
            return state

    def line(self, end: int, limit: int | None = None) -> list[Turn]:
        """The turns that lead to `end`, oldest first."""
        line = _ancestry(end, limit)
        found = self._turns(
            select_turns().join(line, line.c.id == turns.c.id).order_by(line.c.distance.desc())
        )
        unbroken = [*(turn.parent_id for turn in found[1:]), end] == [turn.id for turn in found]
        if not unbroken or (found[0].parent_id is not None and len(found) != limit):
            raise self._database.damaged()
        return found

    def turn(self, turn: int) -> Turn | None:
        return next(iter(self._turns(self._ours().where(turns.c.id == turn))), None)

    def requested(self, request_id: str) -> Turn | None:
        return next(iter(self._turns(self._ours().where(turns.c.request_id == request_id))), None)

    def tips(self) -> list[Turn]:
        """The last turn of every branch, newest first."""
        child = turns.alias()
        childless = ~sa.exists().where(child.c.parent_id == turns.c.id)
        return self._turns(self._ours().where(childless).order_by(turns.c.id.desc()))

    def append(self, parent: int, draft: Draft) -> Turn:
        with self._database.writing() as connection:
            _move_head(connection, self._campaign, parent, parent)
            return insert_turn(connection, self._campaign, parent, draft)

    def move_head(self, expected: int, to: int) -> None:
        with self._database.writing() as connection:
            _move_head(connection, self._campaign, expected, to)

    def add_telling(self, turn: Turn, telling: Telling) -> Turn:
        with self._database.writing() as connection:
            connection.execute(tellings.insert(), {"turn_id": turn.id, **telling.model_dump()})
        return turn._replace(telling=telling)

    def _ours(self) -> sa.Select[Any]:
        return select_turns().where(turns.c.campaign_id == self._campaign)

    def _turns(self, query: sa.Select[Any]) -> list[Turn]:
        with self._rows(query) as rows:
            return [
                Turn(
                    row.id,
                    row.parent_id,
                    Entry.model_validate_json(row.entry),
                    Telling(text=row.text, narrator=row.narrator, notice=row.notice),
                )
                for row in rows
            ]

    @contextmanager
    def _rows(self, query: sa.Select[Any]) -> Iterator[Sequence[sa.Row[Any]]]:
        with self._database.reading() as connection:
            rows = connection.execute(query).all()
        try:
            if any(row.format > EVENT_FORMAT for row in rows):
                raise self._database.too_new()
            yield rows
        except (ValidationError, LookupError, TypeError):
            raise self._database.damaged() from None
