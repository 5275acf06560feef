"""Finds a round's goal, aim and wager in what a player types."""

import re
from functools import cache, lru_cache
from typing import NamedTuple, cast

from runner.core import day
from runner.core.intent import Intent, Refusal
from runner.core.outcome import Ask
from runner.core.own_rules import rules_of
from runner.core.ruleset import WHOLE_LINE
from runner.core.scene import Scene
from runner.core.words import bare
from runner.rulesets.trail import advice, facing, goals, meters, rounds, route
from runner.rulesets.trail.goals import Choice, Pick
from runner.rulesets.trail.party import land_of
from runner.rulesets.trail.shapes import Goods
from runner.rulesets.trail.watches import has_water
from runner.rulesets.trail.words import WORDS

ROUND, WAKE, REBUILD, FILL = "wilderness_round", "wake", "rebuild", "fill_up"  # the ruleset's tasks
Said = int | str | None  # a wager: a number, ALL, LEAST, GARBLED, or none named
ALL, LEAST, GARBLED = "all", "least", "garbled"

_SEEK = (
    r"(?:find|look(?! at)|search|seek|hunt|scout|gather|collect|fetch|get|locat|scaveng|scroung|forag"
    r"|rustle up|sort out|go for|go after|try for|play for|see (?:if|whether|about)|need)\w*"
)
_NUMBER_WORDS = "zero one two three four five six seven eight nine ten eleven twelve"
_NUMBERS = {word: number for number, word in enumerate(_NUMBER_WORDS.split())} | {
    "twenty": 20,
    "hundred": 100,
}
_AMOUNT = rf"-?\d[\d.,/]*\d|-?\d|{'|'.join(_NUMBERS)}"
_WAGERS = (
    rf"(?<![\w.-])({_AMOUNT}) ?(?:points? of |points? |of my |more )?(?:sweat|ap)\b",
    rf"\b(?:wager|bet|stak|spend|risk|sweat)\w*(?: of| is)? ({_AMOUNT})\b(?! (?:hour|minute|day))",
    rf"(?:^| )({_AMOUNT})$",
    rf"^({_AMOUNT}) (?:on|for|to)\b",
    rf"\b(?:put|lay|play|make it|go for|go) ({_AMOUNT})(?= on\b|$)",
    rf"(?<!this )(?<!that )\b({_AMOUNT}) on(?= (?:it|this|that|the (?:trail|path|route|way)|\w+ing)\b)",
)
_STAKING = re.compile(r"\b(?:wager|bet|stak|put )", re.IGNORECASE)
_ONLY_ONE = re.compile(r"(?:(?:just|only|the|ok|okay|make it|go for) )*one")  # not "sit out this one"
_NEGATED = re.compile(
    r"(?:\b(?:not|never|no|without|stop|rather than|instead of)|n’t|\bdont)"
    r"(?: (?:want|need|going|try|bother|to|go|even|yet|more))* $"
)
_DISOWNED = re.compile(r"(?:n[’']t|\b(?:dont|not|never|instead of|rather than))\b[^,;]*[,;]", re.IGNORECASE)
_LATER = re.compile(r"\b(?:then|after that)\b", re.IGNORECASE)
_NOWHERE = ("way", "mile", "miles", "bit", "while", "journey", "sweat")
_QUESTION = re.compile(
    r"^(?:how|what|where|why|who|which|when|is|are|do|does|did|should|can|could)\b(?! some)"
)
_FILLER = r"(?:(?:i|we|i’ll|we’ll|let’s|lets|just|ok|okay|then|now|for|on|to|the|some|with|it|please) )*"
_BACK_OUT = (
    r"(?:(?:no|nah|nope|actually|hmm) )*"
    r"(?:not (?:yet|now|this time|(?:with|on) th\w+ \w+)|no|nah|nope|no thanks|cancel|never ?mind"
    r"|(?:go )?back|wait|stop|forget it|hold on)"
)
_GOAL_TASKS: dict[str, Pick] = {"track": "track", "navigate": "path", "sleep": "sleep", "forage": "food"}
_GOAL_VARIANTS: dict[str, Pick] = {"find_water": "water", "big_game": "game", "angling": "game"}
_SPEECH = ("talk", "sway", "buy", "sell", "browse", "give", "vow", "haggle")
SIT_OUT = Intent(task="wait", summary="sit it out", quantities={"s": day.WATCH * 60})


class Found(NamedTuple):
    choice: Choice | None
    wager: Said


def _plain(text: str) -> str:
    text = text.casefold().replace("'", "’").replace("−", "-")
    return " ".join(re.sub(r"[^\w’./,-]|(?<!\d)[./,]|[./,](?!\d)|-(?!\d)", " ", text).split())


def _wager_in(text: str) -> tuple[Said, str]:
    """The wager, and the words without it."""
    for pattern in _WAGERS:
        if found := re.search(pattern, text):
            whole = re.fullmatch(r"-?\d{1,6}", found[1])
            amount: Said = int(found[1]) if whole else _NUMBERS.get(found[1], GARBLED)
            if found[1] != "one" or pattern != _WAGERS[2] or _ONLY_ONE.fullmatch(text):
                return amount, " ".join(text.replace(found[0], " ", 1).split())
    for said, pattern in (
        (
            ALL,
            r"\ball in\b|\ball (?:of )?(?:my |our |the )?sweat|\beverything\b(?! )|\bmax(?:imum)?\b|^all$",
        ),
        (ALL, r"\b(?:everything|all) (?:i|we)(?:’ve| have)(?: got| left)?$"),
        (LEAST, r"\bmin(?:imum)?\b|\b(?:the )?least\b|as little as \w+"),
        (GARBLED, r"\S+ sweat\b|\b(?:wager\w*|bets?|betting) \S+"),
    ):
        if (found := re.search(pattern, text)) and not re.search(r"save (?:my|our) sweat", text):
            return said, " ".join(text.replace(found[0], " ", 1).split())
    return None, text


def sweat_named(text: str) -> int | None:
    found = re.search(_WAGERS[0], _plain(text))
    amount = _wager_in(found[0])[0] if found else None
    return amount if isinstance(amount, int) else None


@cache
def _patterns(goal: str) -> tuple[re.Pattern[str], re.Pattern[str]]:
    words = WORDS.goals[goal]
    return re.compile(rf"\b(?:{words.say.replace('SEEK', _SEEK)})\b"), re.compile(
        rf"{_FILLER}(?:{words.bare})"
    )


def _names(scene: Scene, goal: Pick, aim: str) -> list[str]:
    if goal == "path":
        place, way_out = scene.world.places[aim], scene.place.exits[aim]
        return [place.name, *place.aka, *way_out.aka]
    named = scene.thing(aim) if goal == "plant" else goals.quarries(scene).get(aim)
    return [named.name, *named.aka] if named else ["big game", "game", "animal", "deer"]


def _aim_in(scene: Scene, goal: Pick, text: str) -> str:
    """The aim with the longest name that the words hold."""
    named = [
        (len(name), aim)
        for aim in goals.aims(scene, goal)
        if aim
        for name in _names(scene, goal, aim)
        if re.search(rf"\b{re.escape(_plain(bare(name)))}(?:s|’s)?\b", text)
    ]
    return max(named)[1] if named else ""


def _goal_in(scene: Scene, text: str) -> Pick | None:
    """The goal that comes first in the words. Of two that start together, a named plant or quarry wins."""
    found: list[tuple[int, Pick]] = []
    if seek := re.search(rf"\b(?:{_SEEK}|pick|follow\w*|dig)\b", text):
        aimed: tuple[Pick, ...] = ("plant", "track")
        found += [
            (seek.start(), it) for it in aimed if _aim_in(scene, it, text) not in ("", goals.GAME_TRAIL)
        ]
    for goal in cast(list[Pick], list(WORDS.goals)):
        say, alone = _patterns(goal)
        if match := say.search(text) or alone.fullmatch(text):
            found.append((match.start(), goal))
    meant = [it for it in found if not _NEGATED.search(text[: it[0]])]
    return min(meant, key=lambda it: it[0])[1] if meant else None


def find(scene: Scene, text: str) -> Found:
    wager, words = _wager_in(_plain(_DISOWNED.sub(" ", text)))
    if not (goal := _goal_in(scene, words)):
        return Found(None, wager)
    if goal == "track" and not _aim_in(scene, goal, words) and _aim_in(scene, "path", words):
        goal = "path"  # the prints that lead out of the land, or tracking toward a place
    return Found(Choice(goal=goal, aim=_aim_in(scene, goal, words)), wager)


def settled(scene: Scene, choice: Choice, wager: Said) -> Choice | Refusal:
    """The choice with its aim and wager filled in, if it may be played."""
    choice = goals.aimed(scene, choice.at(None))
    if not choice.is_wagered or (refusal := goals.refusal(scene, choice)):
        return refusal if choice.is_wagered and refusal else choice
    if wager == GARBLED:
        return goals.bad_wager(scene, choice)
    least, most = goals.legal(scene, choice.goal)
    choice = choice.model_copy(update={"wager": most if wager == ALL else least if wager == LEAST else wager})
    return goals.refusal(scene, choice) or choice


def implied(scene: Scene, intent: Intent) -> Choice | None:
    """The part in the round that one of the core's actions amounts to in a land."""
    if intent.way or not land_of(scene):
        return None
    if to := route.next_step(scene, intent):
        return Choice(goal="path", aim=to) if route.needed(scene, to) else None
    if scene.encounter or intent.target in scene.standing():
        return None
    if intent.task in ("rest", "wait"):
        minutes = intent.quantities.get("s", 0) / 60 or scene.task(intent).minutes
        return Choice(goal="rest") if minutes >= 60 or intent.until is not None else None
    goal = _GOAL_VARIANTS.get(intent.variant or "") or _GOAL_TASKS.get(intent.task)
    return Choice(goal=goal) if goal else None


_ANY_GOAL = Intent(task=ROUND, summary="play for something else", own={WHOLE_LINE: True})


def intent_for(scene: Scene, choice: Choice | None, said: Said = None) -> Intent:
    if not choice:
        return _ANY_GOAL
    wager = choice.wager if said is None else said
    choice = goals.aimed(scene, choice.at(wager if isinstance(wager, int) else None))
    return _playing_for(goals.in_words(scene, choice), choice.goal, choice.aim, wager)


@lru_cache(maxsize=1024)
def _playing_for(summary: str, goal: Pick, aim: str, wager: Said) -> Intent:
    return Intent(
        task=ROUND, summary=summary, own={"goal": goal, "aim": aim, "wager": wager, WHOLE_LINE: True}
    )


def _own_choice(intent: Intent) -> Choice | None:
    goal = intent.own.get("goal")
    return Choice.model_validate({"goal": goal, "aim": intent.own.get("aim", "")}) if goal else None


def choice_of(scene: Scene, intent: Intent) -> Choice | Refusal | None:
    choice = implied(scene, intent) if intent.task != ROUND else _own_choice(intent)
    return choice and settled(scene, choice, cast(Said, intent.own.get("wager")))


def interpret(scene: Scene, text: str, intent: Intent | None) -> Intent | None:
    """In a land, words that name a goal play the round. Elsewhere a number of Sweat pays toward a task."""
    if scene.encounter and intent and not intent.way:
        if re.search(r"\b(?:wait|sit|ride) it out\b", _plain(text)):
            return SIT_OUT
        if intent.task == "run" and not intent.target and not intent.named:
            return Intent(task="flee", summary="run for it")
    intent = facing.aimed(scene, _plain(text), intent)
    if intent and _eats_from_the_stores(scene, intent):
        return Intent(task=intent.task, summary=intent.summary, named="food")
    if not land_of(scene) and (off_the_trail := _off_the_trail(scene, text, intent or _ANY_GOAL)):
        return off_the_trail
    if land_of(scene) and not (intent and (intent.way or intent.task == "refrain" or intent.speech)):
        choice, wager = _in_the_line(scene, text, intent)
        if not choice and wager is not None and not scene.encounter:
            to = _aim_in(scene, "path", _plain(text))
            onward = to or re.search(r"\bon the (?:trail|path|route)$", _plain(text))
            choice = Choice(goal="path", aim=to) if onward else None
        if choice or (wager is not None and (not intent or intent.task in ("gamble", "other", ROUND))):
            return intent_for(scene, choice, wager)
    return intent and _with_sweat(intent, text)


def _eats_from_the_stores(scene: Scene, intent: Intent) -> bool:
    """What was bought as biscuit is carried as Food."""
    if scene.task(intent).move != "consume" or intent.way or intent.thing in scene.at_hand():
        return False
    fare = {name: it for name, it in scene.world.things.items() if "food" in rules_of(it, Goods).supplies}
    named = intent.thing in fare or any(intent.named in it.aka for it in fare.values())
    return named and meters.stock(scene, "food") > 0


def _off_the_trail(scene: Scene, text: str, intent: Intent) -> Intent | None:
    """Where no rounds are played, a wager on a watch is refused, and water is there for the taking."""
    wager, words = _wager_in(_plain(_LATER.split(text)[0]))
    if intent.way or intent.speech or intent.task == "refrain":
        return None
    if wager is not None and scene.task(intent).move == "go" and _STAKING.search(text):
        return intent.model_copy(update={"own": {WHOLE_LINE: True}})  # Sweat was meant, not a game of chance
    if intent.target in scene.people_here() and sweat_named(text) is None:
        return None
    if _seeks("watch", words) and wager is not None:
        return Intent(task=ROUND, summary="keep watch", own={WHOLE_LINE: True})
    if _seeks("water", words) and has_water(scene.place) and intent.target in (None, scene.here):
        return Intent(task=FILL, summary="look for water")
    return None


def _seeks(goal: Pick, words: str) -> bool:
    found = _patterns(goal)[0].search(words)
    return bool(found and not _NEGATED.search(words[: found.start()]))


def _in_the_line(scene: Scene, text: str, intent: Intent | None) -> Found:
    """Our own words for a goal come first, unless the reader found the line to be about something else."""
    if _QUESTION.match(_plain(text)) and not (intent and implied(scene, intent)):
        return Found(None, None)
    if not intent:
        return find(scene, text)
    (choice, wager), meant = find(scene, _LATER.split(text)[0]), implied(scene, intent)
    if not choice and intent.task == ROUND and (choice := _own_choice(intent)):  # "again, 4 sweat"
        return Found(choice, cast(Said, intent.own.get("wager")) if wager is None else wager)
    task = scene.task(intent)
    spoken = task.move in _SPEECH and scene.is_person(intent.target)
    if spoken or (scene.encounter and (intent.target in scene.standing() or task.beats)):
        choice = None
    elif route.next_step(scene, intent):
        choice = choice if choice and choice.goal != "path" else None
    elif not choice and task.move == "go" and intent.target in (None, scene.here) and not intent.far:
        choice = Choice(goal="path") if intent.named in ("", *_NOWHERE) else None
    return Found(choice or meant, wager)


def _with_sweat(intent: Intent, text: str) -> Intent:
    if (sweat := sweat_named(text)) is None:
        return intent
    summary = re.sub(
        r",? (?:with |for |using |spending )?\S+ sweat\b", "", intent.summary, flags=re.IGNORECASE
    )
    return intent.model_copy(update={"summary": summary, "own": {"sweat": sweat, WHOLE_LINE: True}})


def understand(scene: Scene, ask: Ask, text: str) -> str | Refusal:
    """An answer to one of the round's asks: a button, a wager, a goal, or a goal and a wager."""
    saved, plain = ask.about.removeprefix(rounds.ABOUT).strip(), _plain(text)
    so_far = Choice.model_validate_json(saved) if saved else None
    if rounds.NOT_YET in ask.options and re.fullmatch(_BACK_OUT, plain):
        return rounds.NOT_YET
    offered = {_plain(label): it for label, it in rounds.options(scene, so_far).items()}
    if not so_far:
        offered |= {str(number): it for number, it in enumerate(offered.values(), 1)}
        if plain == str(len(ask.options)) and rounds.NOT_YET in ask.options:
            return rounds.NOT_YET
    if plain in offered:
        return offered[plain].model_dump_json()
    if so_far and plain in ("yes", "ok", "okay", "default", "sure"):
        return advice.wagered(scene, so_far).model_dump_json()
    choice, wager = find(scene, text)
    if not choice and (to := _aim_in(scene, "path", plain)) and not re.search(r"\bnot\b|n’t", plain):
        choice = Choice(goal="path", aim=to)
    way_out = f" Or say “{rounds.NOT_YET.lower()}”." * (rounds.NOT_YET in ask.options)
    if so_far and not choice and wager is None and len(plain.split()) > 2:
        return Refusal(reason=goals.bad_wager(scene, so_far, "The wager comes first").reason + way_out)
    if not (choice := choice or so_far):
        return Refusal(
            reason=f"Name a goal and a wager, as in “find water, 3 sweat”, or pass or sleep.{way_out}"
        )
    result = settled(scene, choice, GARBLED if wager is None and choice is so_far else wager)
    return (
        Refusal(reason=result.reason + way_out) if isinstance(result, Refusal) else result.model_dump_json()
    )
