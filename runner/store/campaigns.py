"""Creating, finding and listing campaigns."""

import json
import time
from typing import NamedTuple

import sqlalchemy as sa

from runner.core.world import WORLD_FORMAT, World
from runner.errors import LongOddsError
from runner.store.database import Database
from runner.store.history import Draft, History, insert_turn
from runner.store.schema import campaigns, worlds


class Campaign(NamedTuple):
    name: str
    world: World  # as it was when the campaign began
    seed: int
    history: History


class Listed(NamedTuple):
    name: str
    world_id: str
    title: str
    played_at: float
    head: int
    history: History


def create(database: Database, name: str, world: World, seed: int, opening: Draft) -> Campaign:
    with database.writing() as connection:
        if connection.scalar(sa.select(campaigns.c.id).where(campaigns.c.name == name)):
            raise LongOddsError(f"There is already a campaign called “{name}”.")
        row = {
            "name": name,
            "world_id": world.id,
            "title": world.title,
            "seed": str(seed),
            "played_at": time.time(),
        }
        campaign: int = connection.execute(campaigns.insert().returning(campaigns.c.id), row).scalar_one()
        connection.execute(worlds.insert(), {"campaign_id": campaign, "content": world.model_dump_json()})
        insert_turn(connection, campaign, None, opening)
    return Campaign(name, world, seed, History(database, campaign))


def find(database: Database, name: str) -> Campaign | None:
    query = sa.select(campaigns.c.id, campaigns.c.seed, worlds.c.content).outerjoin_from(campaigns, worlds)
    with database.reading() as connection:
        row = connection.execute(query.where(campaigns.c.name == name)).one_or_none()
    if row is None:
        return None
    try:
        content = json.loads(row.content)
        if content["format"] > WORLD_FORMAT:
            raise database.too_new()
        return Campaign(name, World.model_validate(content), int(row.seed), History(database, row.id))
    except (ValueError, LookupError, TypeError):
        raise database.damaged() from None


def try_writing(database: Database) -> None:
    """Only a statement that writes finds out that a file is read-only. This one matches no row."""
    with database.writing() as connection:
        connection.execute(campaigns.delete().where(sa.false()))


def listed(database: Database) -> list[Listed]:
    """Most recently played first."""
    with database.reading() as connection:
        rows = connection.execute(sa.select(campaigns).order_by(campaigns.c.played_at.desc())).all()
    return [
        Listed(row.name, row.world_id, row.title, row.played_at, row.head_id, History(database, row.id))
        for row in rows
    ]
