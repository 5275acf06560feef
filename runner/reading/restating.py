"""In a world, says a loosely worded line again as the plain command that it sounds like.

The model gives the verb, and the scene's own names give the rest: "kit me out with a coat" is "buy the coat".
"""

import re
from collections.abc import Callable
from dataclasses import replace

from runner.core import grading
from runner.core.intent import Intent, Refusal
from runner.core.scene import Scene
from runner.core.words import definite
from runner.reading import Aside, Read, Reading, Unclear, english, grammar, guesses, mentions, quantities
from runner.reading.deeds import Line
from runner.reading.guesses import CERTAIN, CONFIDENT, LIKELY, SMALL_TALK, Hearing
from runner.reading.mentions import AT_HAND, Kind
from runner.reading.tokens import plain, wordset

_CLEAR = 0.7  # the chance that a kind needs, with those alike
_WORTH_A_TRY = 0.45  # if the line would otherwise come to nothing
_UNASKED = 0.97  # for what can't be taken back to be done without asking first
_UNHEARD = 0.06  # the chance below which the grammar's task is not what the line sounds like
_ALIKE = (
    ("look", "examine", "search"),
    ("talk", SMALL_TALK),
    ("rest", "sleep", "wait"),
    ("persuade", "said.persuade", "charm"),
    ("deceive", "said.deceive"),
    ("intimidate", "said.intimidate"),
    ("attack", "grapple"),
)
_UNDONE_BY_A_DENIAL = wordset("buy sell give drop consume attack steal")
_WHICH_WAY = re.compile(r"\b((?:north|south)?(?:east|west)|north|south|back|(?:in|out)side|(?:up|down)hill)")
_LEAVING = re.compile(r"(?:\w+ ){0,3}(?:leave|out of|get off)\b(?!.* (?:to|for) )")
_SWEARING = re.compile(r"(?:\b(?:i )?(?:swear|vow|promise)(?: it| to| that)?\b|\bi (?:will|shall)\b|\bill\b)")


def restated(first: Read, line: Line, heard: Hearing) -> Read:
    label, chance = _clearest(heard)
    if chance < _WORTH_A_TRY or heard.impression.grade == "impossible" or _stands(first, label, line, heard):
        return first
    futile = _is_futile(first, heard.scene)
    if not futile and (chance < _CLEAR or _fits(first, label, heard)):
        return first
    if label in _UNDONE_BY_A_DENIAL and {"not", "never"} & {it.word for it in heard.tokens}:
        return first
    if label in ("sheet", "hint", "question"):
        enough = chance >= CONFIDENT and (futile or label != "question")
        return Aside(f"ask {heard.text}" if label == "question" else label) if enough else first
    second = _as_speech(label, heard) if _is_speech(label, heard) else _as_command(label, heard)
    if not isinstance(second, Reading) or _is_no_better(second, first, chance, heard):
        return first
    asks = guesses.is_drastic(second.intent, heard.scene) or second.intent.task == "vow"
    return replace(second, doubted=asks and chance < _UNASKED, presumed=not asks or chance >= CERTAIN)


def unless_peaceable(reading: Read, heard: Hearing) -> Read:
    """Nobody is struck or robbed on the strength of a verb alone."""
    if not isinstance(reading, Reading) or heard.scene.encounter or reading.intent.way:
        return reading
    intent, scene = reading.intent, heard.scene
    calm = intent.target in scene.people_here() and not scene.shuns(intent.target or "")
    if calm and scene.task(intent).move in ("attack", "steal") and heard.support(intent) < _UNHEARD:
        return replace(reading, doubted=True, presumed=False)
    return reading


def _clearest(heard: Hearing) -> tuple[str, float]:
    kinds, label = heard.impression.kinds, heard.impression.kind
    return label, sum(kinds[it] for it in next((it for it in _ALIKE if label in it), (label,)))


def _stands(first: Read, label: str, line: Line, heard: Hearing) -> bool:
    """A line of several steps means what it says, and so does one that the scene has made sense of."""
    if isinstance(first, Unclear):
        return not english.is_all_words(heard.tokens, heard.scene, heard.meaning)
    if isinstance(first, Aside):
        return label not in ("sheet", "hint", *_ALIKE[0], "size_up", "browse")
    intent = first.intent
    if intent.task == "refrain":
        return label not in ("go", *guesses.NO_ACTION)
    if first.rest or intent.way or intent.means or heard.scene.task(intent).power:
        return True
    by_the_scene = first.sure and intent.task != "bribe" and guesses.is_read_by_the_scene(intent, line)
    return by_the_scene or (guesses.is_spelt_out(guesses.chief_deed(intent, line)) and intent.task != "go")


def _is_futile(reading: Read, scene: Scene) -> bool:
    if not isinstance(reading, Reading):
        return isinstance(reading, Unclear)
    return reading.intent.task == "gesture" or isinstance(grading.grade(scene, reading.intent), Refusal)


def _fits(first: Read, label: str, heard: Hearing) -> bool:
    """Whether the line sounds at all like the grammar's task, or its verb suits the thing that it names."""
    if not isinstance(first, Reading):
        return False
    intent, scene = first.intent, heard.scene
    handled = intent.thing in scene.at_hand() and scene.task(intent).move in ("use", "consume", "drop")
    suited = first.sure and handled and label not in ("give", "sell", "buy", "steal")
    aimed = first.sure and scene.task(intent).move in ("attack", "steal") and heard.names_its_aim(intent)
    return suited or (aimed and label != "haggle") or heard.support(intent) >= _UNHEARD


def _is_no_better(second: Reading, first: Read, chance: float, heard: Hearing) -> bool:
    """A refusal of what was rightly read is the true answer, and a weak guess is not worth refusing."""
    if isinstance(first, Reading) and first.intent.task != "gesture":
        if heard.support(first.intent) >= LIKELY and not _is_lost(first.intent, second.intent.task, heard):
            return True
    return chance < _CLEAR and _is_futile(second, heard.scene)


def _is_lost(intent: Intent, label: str, heard: Hearing) -> bool:
    """Whether the grammar has the right task, but has missed where it goes."""
    astray = intent.task == label == "go" and not intent.target and not intent.far
    said = plain(heard.tokens)
    bound = _named(heard, "exit") or _WHICH_WAY.search(said)
    return astray and bool(bound or not intent.named or _LEAVING.match(said))


def _is_speech(label: str, heard: Hearing) -> bool:
    return label not in guesses.NO_ACTION and guesses.task_of(label, heard.scene.tables).move in (
        "talk",
        "sway",
    )


def _as_speech(label: str, heard: Hearing) -> Read | None:
    listener = mentions.pick(mentions.find(heard.tokens, heard.scene), "person")
    spoken = label if label.startswith(guesses.SPOKEN) else guesses.SPOKEN + label
    intent = guesses.as_gist(spoken, heard.tokens, heard, listener)
    return Reading(intent, sure=False) if intent.target else None


def _as_command(label: str, heard: Hearing) -> Read | None:
    command = _COMMANDS[label](heard) if label in _COMMANDS else None
    return grammar.read(command, heard.scene, heard.recent) if command else None


def _named(heard: Hearing, *kinds: Kind) -> str:
    """The first that the line names of the first of these kinds that it names."""
    found = mentions.find(heard.tokens, heard.scene)
    name = next(filter(None, (mentions.pick(found, kind) for kind in kinds)), None)
    return definite(heard.scene.name_of(name)) if name else ""


def _someone(heard: Hearing) -> str:
    meant = mentions.person_meant(heard.tokens, heard.scene, heard.recent)
    return _named(heard, "person") or (definite(heard.scene.name_of(meant)) if meant else "")


def _verb(verb: str, *kinds: Kind, otherwise: str = "") -> Callable[[Hearing], str]:
    return lambda heard: f"{verb} {name}" if (name := _named(heard, *kinds)) else otherwise


def _going(heard: Hearing) -> str:
    if place := _named(heard, "exit") or _named(heard, "place"):
        here = definite(heard.scene.name_of(heard.scene.here))
        return "leave" if place == here else f"go to {place}"
    which_way = _WHICH_WAY.search(plain(heard.tokens))
    return f"go {which_way[1]}" if which_way else "" if _named(heard, "person", "feature") else "go on"


def _examining(heard: Hearing) -> str:
    reading = any(it.stem in ("say", "read", "written") for it in heard.tokens)
    return _verb("read" if reading else "look at", *_SEEN)(heard)


def _buying(heard: Hearing) -> str:
    selling = any(heard.scene.person(who).sells for who in heard.scene.people_here())
    return _verb("buy", "sold", otherwise="see the wares" * selling)(heard)


def _giving(heard: Hearing) -> str:
    money = quantities.money(heard.tokens, heard.scene.world.coin, 0)
    gift = _named(heard, "carried") or (heard.scene.coins(money) if money else "")
    return gift and f"give {gift} to {_someone(heard) or 'them'}"


def _stealing(heard: Hearing) -> str:
    if thing := _named(heard, "sold", "loose"):
        return f"steal {thing}"
    return (who := _someone(heard)) and f"steal from {who}"


def _swearing(heard: Hearing) -> str:
    sworn = max(_SWEARING.split(plain(it for it in heard.tokens if it.word[0].isalnum())), key=len).strip()
    return sworn and f"I vow to {sworn}" if _SWEARING.search(plain(heard.tokens)) else ""


_SEEN: tuple[Kind, ...] = ("feature", *AT_HAND, "obstacle", "person")
_COMMANDS: dict[str, Callable[[Hearing], str]] = {
    "go": _going,
    "look": _verb("look at", *_SEEN, otherwise="look around"),
    "examine": _examining,
    "search": _verb("search", "feature", "obstacle", otherwise="search"),
    "listen": lambda _: "listen",
    "take": _verb("take", "loose"),
    "drop": _verb("drop", "carried"),
    "give": _giving,
    "consume": _verb("consume", "carried", "loose"),
    "buy": _buying,
    "sell": _verb("sell", "carried"),
    "browse": _verb("see the wares", "sold", otherwise="see the wares"),
    "haggle": _verb("haggle over", "sold", otherwise="haggle"),
    "size_up": lambda heard: f"size up {_someone(heard) or 'them'}",
    "attack": lambda heard: (who := _someone(heard)) and f"attack {who}",
    "steal": _stealing,
    "vow": _swearing,
    "forage": lambda _: "forage",
    "rest": lambda _: "rest",
    "sleep": lambda _: "sleep",
    "wait": lambda _: "wait",
    "pray": lambda _: "pray",
}
