"""Turns the options of `longodds play` into a table and a seat at it."""

from dataclasses import dataclass
from pathlib import Path

from runner.cli.streams import warn
from runner.core.world import World
from runner.errors import LongOddsError
from runner.lobby import FIRST_SEAT, Lobby, find_world, make_hero
from runner.table import Table


@dataclass(frozen=True)
class Wanted:
    world: str
    campaign: str | None
    seed: int | None
    character: str | None
    background: str | None


def sit_down(lobby: Lobby, wanted: Wanted) -> tuple[Table, str]:
    """Resume the campaign or begin it, and give the table and the seat."""
    if wanted.background is not None and wanted.character is None:
        raise LongOddsError("--background is for a new character. Name one with --as.")
    if resumed := _resume(lobby, wanted):
        return resumed
    world = find_world(wanted.world)
    hero = make_hero(world, wanted.character, wanted.background)
    name = lobby.free_name(world.id) if wanted.campaign is None else wanted.campaign
    try:
        table = lobby.start(name, world, hero, wanted.seed)
    except LongOddsError:
        if not lobby.origin(name):
            raise
        return sit_down(lobby, wanted)  # another process began a campaign of that name just now
    if wanted.campaign is None:
        warn(f"This campaign is saved as “{name}”. Give that name to --campaign to come back to it.")
    return table, FIRST_SEAT


def _resume(lobby: Lobby, wanted: Wanted) -> tuple[Table, str] | None:
    if wanted.campaign is None:
        return None
    origin, table = lobby.origin(wanted.campaign), lobby.open(wanted.campaign)
    if not origin or not table:
        return None
    world, seed = origin
    _check_world(wanted.world, world, table.name)
    if wanted.seed not in (None, seed):
        warn(f"“{table.name}” keeps the seed that it began with, so --seed was not used.")
    return table, _seat(table, world, wanted)


def _check_world(given: str, saved: World, campaign: str) -> None:
    """A campaign carries its own copy of the world, so the one named need only be the same world."""
    if given.casefold() == saved.id.casefold():
        return
    try:
        named = find_world(given)
    except LongOddsError:
        if (Path(given) / "world.yaml").is_file() or Path(given).name == saved.id:
            warn(f"{given} does not load now. “{campaign}” goes on with its own copy of {saved.title}.")
            return
        named = None
    if not named or named.id != saved.id:
        raise LongOddsError(
            f"“{campaign}” is a campaign in the world {saved.id}, not {given}. "
            f"Resume it with `longodds play {saved.id}`, or give --campaign a new name."
        )


def _seat(table: Table, world: World, wanted: Wanted) -> str:
    if wanted.character is None:
        return FIRST_SEAT
    seated = {name.casefold(): seat for seat, name in table.seats().items()}
    hero = make_hero(world, wanted.character, wanted.background)
    for name in (" ".join(wanted.character.split()), hero.name):
        if seat := seated.get(name.casefold()):
            return seat
    return table.join(hero)
