"""Finds the people, places and things that a player's words name."""

import weakref
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cached_property, lru_cache
from typing import Literal, NamedTuple

from runner.core.scene import Scene
from runner.core.world import Named, Person, World
from runner.reading import Recent
from runner.reading.lexicon import lexicon_for, near_miss
from runner.reading.tokens import PREPOSITIONS, STOP_WORDS, Stems, Token, phrase, stem, tokenize, wordset

Kind = Literal[
    "person", "obstacle", "feature", "carried", "loose", "sold", "exit", "place", "absent", "elsewhere", "far"
]
AT_HAND: tuple[Kind, ...] = ("carried", "loose", "sold")
THINGS: tuple[Kind, ...] = (*AT_HAND, "elsewhere")

_TITLES = wordset("old young big little mother father captain widow the")
_BY_PRONOUN = {
    "he": wordset("him he his man guy fellow gentleman gent bloke chap"),
    "she": wordset("her she woman lady"),
    "they": wordset("them they their"),
}
_ANYONE = wordset("them they someone somebody anyone anybody person people locals everyone")
_COMPASS = {
    "north": (0, -1), "south": (0, 1), "east": (1, 0), "west": (-1, 0), "n": (0, -1), "s": (0, 1),
    "e": (1, 0), "w": (-1, 0),
    "northeast": (1, -1), "northwest": (-1, -1), "southeast": (1, 1), "southwest": (-1, 1),
}  # fmt: skip
_CLOSE_BY = 15  # minutes
_BACK = wordset("back return retreat")
_OUT = wordset("out outside leave exit depart away")
_ONWARD = wordset(
    "on off onward onwards forward ahead continue proceed going along further "
    "down up uphill downhill road path"
)
BEARINGS = frozenset(word for word in _COMPASS if len(word) > 1)
DIRECTIONS = frozenset(_COMPASS) | wordset(
    "back out outside in inside up down uphill downhill onward onwards forward"
)


class Mention(NamedTuple):
    id: str
    kind: Kind
    start: int
    end: int


@lru_cache(maxsize=4096)
def _wordings(name: str, aka: tuple[str, ...], proper: bool = False) -> frozenset[Stems]:
    """A name in full, its head nouns, the author's additions and, for a person, each part of it."""
    words = tokenize(name)
    end = next((i for i, it in enumerate(words) if i and it.word in PREPOSITIONS), len(words))
    singles = words[end - 1 : end]
    if words[end:] and words[end].word == "of" and words[-1].raw.islower():
        singles.append(words[-1])  # a coil of rope
    if proper:
        singles += [it for it in words if it.raw[0].isupper() and not it.possessive]
        singles = [it for it in singles if it.word not in DIRECTIONS]  # Captain West
    short = {(it.stem,) for it in singles if it.word not in _TITLES and it.word not in STOP_WORDS}
    return frozenset({phrase(name), *short, *map(phrase, aka)} - {()})


def wordings(named: Named) -> frozenset[Stems]:
    return _wordings(named.name, named.aka, isinstance(named, Person))


_Candidate = tuple[str, Kind, frozenset[Stems]]
_Owners = dict[Stems, list[tuple[str, Kind]]]


def _near(scene: Scene) -> Iterator[_Candidate]:
    world, standing = scene.world, scene.people_here()
    present = [*standing, *scene.people_here(down=True)]
    yield from ((who, "person", wordings(scene.person(who))) for who in present)
    yield from ((who, "person", _wordings(scene.name_of(who), (), True)) for who in scene.company())
    yield from ((name, "obstacle", wordings(it)) for name, it in scene.standing().items())
    yield from ((name, "feature", wordings(it)) for name, it in scene.features().items())
    yield from ((name, "carried", wordings(scene.thing(name))) for name in scene.carried)
    yield from ((name, "loose", wordings(scene.thing(name))) for name in scene.lying_here)
    for who in standing:
        yield from ((name, "sold", wordings(scene.thing(name))) for name in scene.person(who).sells)
    for to, way_out in scene.exits().items():
        yield to, "exit", wordings(world.places[to]) | set(map(phrase, way_out.aka))
    yield from ((name, "place", wordings(world.places[name])) for name in scene.known_places())


def _distant(world: World) -> Iterator[_Candidate]:
    for who, person in world.people.items():
        proper = {
            (it.stem,) for it in tokenize(person.name) if it.raw[0].isupper() and it.word not in _TITLES
        }
        yield who, "absent", frozenset({phrase(person.name), *proper})
    yield from ((name, "elsewhere", wordings(thing)) for name, thing in world.things.items())
    far = {**world.places, **world.obstacles}
    yield from ((name, "far", frozenset({phrase(it.name), phrase(it.name)[-1:]})) for name, it in far.items())
    yield from ((name, "far", wordings(it)) for name, it in world.places.items())


class _Index(NamedTuple):
    owners: _Owners
    words: frozenset[str]


def _index(candidates: Iterable[_Candidate]) -> _Index:
    owners: _Owners = {}
    for name, kind, phrases in candidates:
        for stems in phrases:
            owners.setdefault(stems, []).append((name, kind))
    return _Index(owners, frozenset().union(*owners))


_by_world: dict[int, _Index] = {}


def _world_index(world: World) -> _Index:
    if id(world) not in _by_world:
        _by_world[id(world)] = _index(_distant(world))
        weakref.finalize(world, _by_world.pop, id(world), None)
    return _by_world[id(world)]


class _Names:
    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self._near, self._distant = _index(_near(scene)), _world_index(scene.world)
        self.found: dict[tuple[Token, ...], list[Mention]] = {}

    @cached_property
    def words(self) -> list[str]:
        return sorted(self._near.words | self._distant.words)

    def has(self, word: str) -> bool:
        return word in self._near.words or word in self._distant.words

    def owners(self, stems: Stems) -> list[tuple[str, Kind]]:
        """Nearest first. Of things that are not at hand, what someone here holds is the nearer."""
        near = self._near.owners.get(stems, [])
        if not (distant := self._distant.owners.get(stems)):
            return near
        present, held = self._present
        absent = [it for it in distant if it[1] == "absent" and it[0] not in present]
        things = sorted((it for it in distant if it[1] == "elsewhere"), key=lambda it: it[0] not in held)
        return [*near, *absent, *things, *(it for it in distant if it[1] == "far")]

    @cached_property
    def _present(self) -> tuple[set[str], set[str]]:
        """The people, and what they hold."""
        people = {*self.scene.people_here(), *self.scene.people_here(down=True)}
        return people, {thing for who in people for thing in self.scene.held_by(who)}


_kept: ContextVar[dict[int, _Names]] = ContextVar("names")


@contextmanager
def unchanging() -> Iterator[None]:
    """No scene changes within this, so each one's names are gathered once however often a line asks."""
    before = _kept.set(_kept.get({}))
    try:
        yield
    finally:
        _kept.reset(before)


def _names(scene: Scene) -> _Names:
    kept = _kept.get({})
    return kept.get(id(scene)) or kept.setdefault(id(scene), _Names(scene))


def find(tokens: Sequence[Token], scene: Scene) -> list[Mention]:
    """In the order typed. Where names overlap, only the longest counts, and every owner of it is listed."""
    names, typed = _names(scene), tuple(tokens)
    if typed not in names.found:
        names.found[typed] = _find(typed, scene, names)
    return list(names.found[typed])


def _find(tokens: Sequence[Token], scene: Scene, names: _Names) -> list[Mention]:
    kept = [i for i, it in enumerate(tokens) if it.word not in ("a", "an", "the")]
    stems = _respelt([tokens[i] for i in kept], scene, names)
    found, at = list[Mention](), 0
    while at < len(stems):
        sizes = range(min(6, len(stems) - at) * names.has(stems[at]), 0, -1)
        size, owners = next(((n, it) for n in sizes if (it := names.owners(stems[at : at + n]))), (0, []))
        found += [Mention(name, kind, kept[at], kept[at + size - 1] + 1) for name, kind in owners]
        at += size or 1
    return found


def _respelt(tokens: Sequence[Token], scene: Scene, names: _Names) -> Stems:
    lexicon = lexicon_for(scene.tables)

    def mended(typed: Token) -> str:
        familiar = typed.word in STOP_WORDS or typed.stem in lexicon.nouns or typed.stem in lexicon.wordings
        if familiar or len(typed.word) < 4 or names.has(typed.stem):
            return typed.stem
        return near_miss(typed.stem, names.words) or near_miss(typed.word, names.words) or typed.stem

    return tuple(map(mended, tokens))


def pick(mentions: Sequence[Mention], *kinds: Kind) -> str | None:
    """The first thing named that is of one of these kinds, the earlier kind winning a shared name."""
    fitting = [it for it in mentions if it.kind in kinds]
    return min(fitting, key=lambda it: (it.start, kinds.index(it.kind))).id if fitting else None


def person_meant(tokens: Sequence[Token], scene: Scene, recent: Recent) -> str | None:
    """Who "him", "the woman" or "someone" is."""
    words = {it.word for it in tokens}
    present = [*scene.people_here(), *scene.people_here(down=True)]
    fitting = [who for who in present if words & _BY_PRONOUN[scene.person(who).pronoun]]
    if not fitting and words & _ANYONE:
        fitting = scene.people_here()
    if words & {"him", "her", "his", "he", "she"}:
        fitting += [who for who in present if scene.person(who).pronoun == "they"]
    return _most_in_mind(fitting, scene, recent) or next(iter(fitting), None)


def person_assumed(scene: Scene, recent: Recent) -> str | None:
    """Who is meant when nobody is named."""
    present = scene.people_here()
    return _most_in_mind(present, scene, recent) or (present[0] if len(present) == 1 else None)


def _most_in_mind(people: Sequence[str], scene: Scene, recent: Recent) -> str | None:
    done = (*(intent for _, intent in recent.others), *recent.intents)  # a player's own come first
    lately = (scene.person_in(intent) for intent in reversed(done))
    in_the_way = (obstacle.person for obstacle in scene.standing().values())
    return next((who for who in (*lately, *in_the_way) if who in people), None)


def it_meant(scene: Scene, recent: Recent) -> list[Mention]:
    """What "it" is: the last thing, feature or obstacle that the player dealt with, if it is still here."""
    here = {
        name: kind
        for name, kind, _ in reversed(list(_near(scene)))
        if kind in ("obstacle", "feature", *AT_HAND)
    }
    for intent in reversed(recent.intents[-2:]):
        if name := next((name for name in (intent.thing, intent.target) if name in here), None):
            return [Mention(name, here[name], 0, 0)]
    for way in filter(None, (it.way for it in recent.intents[-1:])):  # or else what it has just won them
        won = (*scene.way(way).then.give, *scene.world.obstacles[way.partition(".")[0]].then.give)
        return [Mention(name, "carried", 0, 0) for name in won if name in scene.carried]
    return []


def exit_meant(tokens: Sequence[Token], scene: Scene) -> str | None:
    """Where "north", "back", "inside" or "keep going" leads."""
    words, exits, came_from = {it.word for it in tokens}, list(scene.exits()), scene.character.came_from
    places = scene.world.places
    if heading := next((_COMPASS[it.word] for it in tokens if it.word in _COMPASS), None):
        return _toward(scene, heading)
    if words & _BACK and came_from in exits:
        return came_from
    if words & {"in", "inside", "enter", "indoors"}:
        return _only(
            [to for to, way in scene.exits().items() if places[to].indoors and way.minutes <= _CLOSE_BY]
        )
    if words & _OUT and scene.place.indoors:
        return came_from if came_from in exits else _only(exits)
    if words & (_OUT | _ONWARD) or {it.stem for it in tokens} == {stem("go")}:
        unseen = [to for to in exits if not scene.visited(to)]
        return _only(unseen) or _only([to for to in exits if to != came_from]) or _only(exits)
    return None


def _only(choices: list[str]) -> str | None:
    return choices[0] if len(choices) == 1 else None


def _toward(scene: Scene, heading: tuple[int, int]) -> str | None:
    def alignment(to: str) -> float:
        (x, y), (far_x, far_y) = scene.place.map, scene.world.places[to].map
        step, wanted = complex(far_x - x, far_y - y), complex(*heading)
        return (step * wanted.conjugate()).real / (abs(step) * abs(wanted) or 1)

    best = max(scene.exits(), key=alignment, default=None)
    return best if best and alignment(best) > 0.6 else None
