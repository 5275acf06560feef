"""Turns one clause into an Intent: settles the task, then fills in who and what it concerns."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from runner.core.intent import EVERYTHING, Intent
from runner.core.scene import Scene, passer_by
from runner.core.vocabulary import Move
from runner.core.words import bare, definite, lower_first
from runner.reading import Recent, aims, conversation, mentions, quantities, ways
from runner.reading.clauses import Clause, unquote
from runner.reading.mentions import THINGS, Kind, Mention, pick
from runner.reading.phrases import Parts, in_second_person, name_in, nouns_of, summary, take_apart
from runner.reading.tokens import Token, contains, content, content_words, fold, phrase, wordset

_HEAVY = 15  # kg: picking up more than this is lifting
_SOCIAL: tuple[Move, ...] = ("talk", "sway", "size_up", "give", "haggle", "browse")
_AT_PEOPLE: tuple[Move, ...] = (*_SOCIAL, "attack", "steal")
_LETHAL = wordset("kill slay murder behead strangle throat finish death dead")
_PLANNING: tuple[Move, ...] = ("attempt", "use", "drop", "give", "attack", "scout", "sway", "gesture")
_TERRAIN = {"height", "gap", "water", "trail", "weather"}
_LONGEST_VOW = 16  # words
_VAGUE = wordset("get go make become find take see ever never every all day one")
_BY_TAG = {
    "weapon": "weapon",
    "blade": "blade",
    "light": "light",
    "food": "food",
    "medicine": "medicine",
    "ration": "food",
}

# For each move, what a name most likely refers to.
_TARGETS: dict[Move, tuple[Kind, ...]] = {
    "go": ("exit", "place", "obstacle", "feature", "person", "absent"),
    "flee": ("exit",),
    "examine": ("feature", "person", "carried", "loose", "obstacle", "sold", "place", "absent"),
    "search": ("feature", "person", "obstacle", "place"),
    "take": ("person", "obstacle", "feature"),
    "use": ("obstacle", "person", "feature"),
    "heal": ("person", "obstacle", "absent"),
    **dict.fromkeys(_AT_PEOPLE, ("person", "obstacle", "absent")),
    **dict.fromkeys(("drop", "consume", "rest", "sleep", "wait", "buy", "sell"), ("person",)),
}
_OTHERWISE: tuple[Kind, ...] = ("obstacle", "person", "feature", "exit", "place", "absent")
_THINGS: dict[Move, tuple[Kind, ...]] = {
    "take": ("loose", "sold", "carried", "elsewhere"),
    "steal": ("loose", "sold", "elsewhere"),
    "buy": ("sold",),
    "haggle": ("sold",),
    "browse": ("sold",),
    "search": ("loose",),
    "go": (),
    "look": (),
    "talk": (),
    "examine": (),
    **dict.fromkeys(("drop", "give", "sell", "use", "consume", "sway"), THINGS),
}


@dataclass
class Draft:
    """An intent while it is being worked out."""

    clause: Clause
    scene: Scene
    recent: Recent
    task: str
    parts: Parts
    found: list[Mention]  # in the clause's body
    fields: dict[str, Any] = field(default_factory=dict)

    @property
    def move(self) -> Move:
        return self.scene.tables.tasks[self.task].move

    @property
    def verb(self) -> str:
        return self.clause.verb.wording if self.clause.verb else ""

    @property
    def words(self) -> set[str]:
        return {it.word for it in self.clause.tokens}


def build(clause: Clause, task: str, scene: Scene, recent: Recent, spoken: Sequence[Token] = ()) -> Intent:
    parts = take_apart(clause, scene.tables)
    draft = Draft(clause, scene, recent, task, parts, mentions.find(parts.body, scene))
    if (
        not draft.found
        and {it.word for it in parts.object} & {"it", "that", "this", "them"}
        and not nouns_of(parts.object, scene.tables)
    ):
        draft.found = mentions.it_meant(scene, recent)
    _reconsider_task(draft)
    _find_target(draft)
    _find_things(draft)
    _measure(draft)
    variant = clause.verb.variant if clause.verb and draft.task == clause.verb.task else None
    intent = Intent(task=draft.task, variant=variant, summary=_summary(draft), **draft.fields)
    everything, telling = (*clause.tokens, *spoken), False
    if draft.move == "vow":
        return _as_vow(intent, clause, spoken)
    if draft.move in ("talk", "sway", "give", "buy") or (spoken and draft.move in ("use", "gesture")):
        intent, telling = conversation.weigh(intent, clause, parts, spoken, scene, recent)
    if intent.line or intent.claim or intent.task == "ask_ruin":
        return intent
    way = ways.best(intent, everything, scene, telling=telling) or _way_implied(intent, scene)
    if (
        not (way and ways.is_spelt_out(intent, everything, scene, way))
        and scene.task(intent).move in _PLANNING
    ):
        if plan := aims.plan_in(intent, (*clause.before, *clause.tokens), scene):
            told = plan.means not in scene.world.things and _was_mentioned(plan.means, draft)
            return plan.model_copy(update={"mentioned": told})
    return as_way(intent, way, scene) if way else intent


def _as_vow(intent: Intent, clause: Clause, spoken: Sequence[Token]) -> Intent:
    sworn = [*(clause.tokens[clause.verb.end :] if clause.verb else ()), *spoken]
    while sworn and sworn[0].word in ("to", "that", "i", "will", "shall", ":", ","):
        sworn.pop(0)
    text = in_second_person([it for it in sworn if it.word[0].isalnum()][:_LONGEST_VOW])
    words = tuple(it.word for it in content(sworn) if it.word not in _VAGUE)[:_LONGEST_VOW]
    summary = f"swear to {text}" if intent.task == "vow" else intent.summary
    return Intent(task=intent.task, summary=summary, speech=text, object=words)


def as_way(intent: Intent, name: str, scene: Scene) -> Intent:
    way = scene.way(name)
    fields = {"way": name, "target": name.partition(".")[0], "summary": lower_first(way.do), "topic": None}
    return intent.model_copy(
        update=fields | {"task": intent.task if intent.task in way.tasks else way.tasks[0]}
    )


def _way_implied(intent: Intent, scene: Scene) -> str | None:
    """Doing a job means the one way there is, and crossing rough ground means its plainest way."""
    if not intent.target or not (obstacle := scene.standing().get(intent.target)):
        return None
    if intent.task == "go" and set(obstacle.kinds) & _TERRAIN and (obstacle.blocks or not obstacle.at):
        return ways.plainest(intent.target, scene)
    return ways.only_way(intent.target, scene) if intent.task == "tackle" else None


def _reconsider_task(draft: Draft) -> None:
    """A verb means different things by what it is done to."""
    scene, found, move, verb = draft.scene, draft.found, draft.move, draft.verb
    nouns = nouns_of(draft.parts.object, scene.tables)
    head, direct = (
        nouns[-1] if nouns else "",
        bool(draft.parts.body) and draft.parts.body[0] in draft.parts.object,
    )
    first = [it for it in found if it.start == found[0].start]
    person, place, thing = pick(first, "person"), pick(found, "exit", "place"), pick(first, *THINGS[:3])
    obstacle = scene.world.obstacles.get(pick(first, "obstacle") or "")
    if (
        move == "look"
        and draft.task == "look"
        and (pick(found, "feature", "person", "obstacle", *THINGS[:3]) or (direct and head))
    ):
        draft.task = "examine"
    elif move == "take" and not thing and scene.tables.typical["kg"].get(head, 0) > _HEAVY:
        draft.task = "lift"
    elif (
        move == "take"
        and not thing
        and place
        and place != scene.here
        and not pick(found, "feature", "obstacle")
    ):
        draft.task = "go"
    elif (
        verb in ("get", "have", "have some", "have a drink")
        and pick(first, "sold")
        and not pick(first, "carried", "loose")
    ):
        draft.task = "buy"
    elif verb in ("read", "open") and thing and scene.thing(thing).uses:
        draft.task = "use"
    elif verb == "leave" and pick(first, "carried"):
        draft.task = "drop"
    elif (
        verb in ("find", "look for", "seek")
        and place
        and place != scene.here
        and not pick(found, "feature", "obstacle")
    ) or (draft.task == "run" and place and not scene.encounter and not scene.barrier(place)):
        draft.task = "go"
    elif draft.task == "run" and scene.encounter and not found and not ways_list(scene, "run"):
        draft.task = "flee"
    elif draft.task == "attack" and not person and _is_inanimate(draft, head):
        draft.task = "force"
    elif (draft.task in ("push", "force", "cut") and person and not obstacle) or (draft.task == "throw" and "at" in draft.words and pick(found, "person")):
        draft.task = "attack"
    elif verb.endswith(" food") and move == "forage" and not scene.place.wilds:
        draft.task = "search"
    elif draft.task == "calm_animal" and person and not obstacle:
        draft.task = "give" if verb == "feed" else "charm"
    elif (
        draft.task == "perform" and not scene.people_here() and not scene.place.busy and not scene.standing()
    ):
        draft.task = "gesture"


def ways_list(scene: Scene, task: str) -> bool:
    return any(task in way.tasks for way in scene.open_ways().values())


def _is_inanimate(draft: Draft, head: str) -> bool:
    scene = draft.scene
    if obstacle := pick(draft.found, "obstacle"):
        return "door" in scene.world.obstacles[obstacle].kinds and not ways_list(scene, "attack")
    solid = head in scene.tables.scenery or head in scene.tables.tasks["force"].by
    return solid and head not in scene.tables.typical["foes"] and draft.verb != "kill"


def _find_target(draft: Draft) -> None:
    scene, parts, move = draft.scene, draft.parts, draft.move
    body = parts.body
    if move in ("talk", "sway"):
        body = conversation.addressee_part(body)
    found = [it for it in draft.found if it.start < len(body)]
    target = pick(found, *_TARGETS.get(move, _OTHERWISE))
    if move in _AT_PEOPLE or move == "heal":
        target = pick(found, "person") or pick(mentions.find(parts.tool, scene), "person") or target
    if (
        move == "go"
        and target in scene.exits()
        and scene.barrier(target) == pick(found, "obstacle") is not None
    ):
        target = pick(found, "obstacle") if "to" not in draft.words else target  # "down the ladders"
    if move == "go" and not pick(found, "exit") and target not in scene.standing():
        bare_direction = not target and (
            not nouns_of(body, scene.tables)
            or draft.words & mentions.DIRECTIONS
            or draft.words & {"road", "path"}
        )
        leaving = target == scene.here and draft.verb in ("leave", "exit", "get out")
        target = mentions.exit_meant(draft.clause.tokens, scene) if bare_direction or leaving else target
    if not target and move != "go" and (move != "heal" or "my" not in draft.words):
        target = mentions.person_meant((*body, *parts.tool), scene, draft.recent)
    named = name_in(parts, scene.tables) if move not in ("talk", "sway") else ""
    role = next(
        (
            noun
            for noun in nouns_of(
                (*body, *(parts.tool if move in _AT_PEOPLE else ())), scene.tables, owners=True
            )
            if noun in scene.tables.people
        ),
        None,
    )
    if not target and role and move != "go":
        target = passer_by(role, scene.here)
    if not target and move == "attack" and draft.words & {"myself"}:
        target = scene.actor
    if (
        not target
        and move in _AT_PEOPLE
        and not (named and move == "attack")
        and not (move == "attack" and scene.encounter)
    ):
        target = mentions.person_assumed(scene, draft.recent) if move != "talk" else None
    if draft.task == "tackle" and scene.is_person(target):
        target = next((name for name, it in scene.standing().items() if it.person == target), target)
    draft.fields["target"] = target
    if named and (not target or move in ("give", "buy", "sell", "take", "steal")) and named != role:
        draft.fields["named"] = named
    noun = role or named.rpartition(" ")[2]
    far = not target and bool(pick(found, "far")) and noun not in scene.tables.scenery
    in_sight = bool(noun) and contains(content_words(scene.place.description), phrase(noun))
    draft.fields["far"] = far and not (in_sight and move != "go")
    told = bool(noun) and not draft.fields["far"] and _was_mentioned(noun, draft)
    draft.fields["mentioned"] = told or (bool(noun) and scene.open_handed)
    draft.fields["seeking"] = move == "search" and (
        "for" in draft.words or draft.verb in ("find", "seek", "locate")
    )


def _was_mentioned(noun: str, draft: Draft) -> bool:
    """In the place's description or a recent telling, unless only in talk or as an echo of the player."""
    echoed = {
        word
        for intent in draft.recent.intents
        if not intent.mentioned
        for word in content_words(intent.summary)
    }
    told = content_words(unquote(" ".join((*draft.recent.tellings, *draft.scene.place.ambience)))[0])
    word = phrase(noun)
    return contains(content_words(draft.scene.place.description), word) or (
        contains(told, word) and word[0] not in echoed
    )


def _find_things(draft: Draft) -> None:
    scene, parts, move = draft.scene, draft.parts, draft.move
    thing = pick(draft.found, *_THINGS.get(move, ("carried", "loose")))
    if (
        thing
        and thing not in scene.at_hand()
        and move in ("use", "take")
        and pick(draft.found, "feature", "obstacle")
        and not scene.seller_of(thing)
        and thing not in scene.lying_here
    ):
        thing = None  # the name belongs to something here, and only by chance to a thing elsewhere
    nouns = nouns_of(parts.object, scene.tables)
    if not thing and move == "take" and {it.word for it in parts.body} & {"all", "everything"} and not nouns:
        thing = EVERYTHING
    if not thing and nouns and nouns[-1] in _BY_TAG and move in ("use", "consume", "buy", "give"):
        thing = _by_tag(draft, _BY_TAG[nouns[-1]])
    if (
        not thing
        and move in ("consume", "buy")
        and not set(nouns) - {"drink", "meal", "supper", "breakfast", "lunch", "dinner"}
    ):
        thirsty = draft.words & {"drink", "sip", "swig"}
        if move == "consume" or nouns:
            thing = _by_tag(draft, "drink" if thirsty else "food")
        if thirsty and not thing and move == "consume":
            draft.fields["named"] = "water"
    if thing:
        draft.fields["thing"] = thing
        if move != "buy":
            draft.fields.pop("named", None)
    _find_tool(draft)


def _by_tag(draft: Draft, tag: str) -> str | None:
    scene = draft.scene
    sold = (
        thing
        for who in scene.people_here()
        for thing in scene.person(who).sells
        if tag in scene.thing(thing).tags
    )
    return (None if draft.move == "buy" else scene.tool(tag)) or next(sold, None)


def _find_tool(draft: Draft) -> None:
    scene, tables, tool = draft.scene, draft.scene.tables, draft.parts.tool
    tokens = draft.clause.tokens
    owned = [
        tokens[i + 1 : i + 3] for i, it in enumerate(tokens) if it.word == "my" and draft.move != "search"
    ]
    device = next(
        (noun for part in (tool, *owned) for noun in nouns_of(part, tables) if noun in tables.technology),
        None,
    )
    found, nouns = mentions.find(tool, scene), nouns_of(tool, tables)
    held = pick(found, "carried", "loose") or (
        scene.tool(_BY_TAG[nouns[-1]]) if nouns and nouns[-1] in _BY_TAG else None
    )
    if held:
        draft.fields.setdefault("thing", held)
    elif device and not pick(draft.found, "carried"):
        draft.fields["tool"] = device
    elif pick(found, "feature", "obstacle", "person") or draft.move in ("talk", "give", "buy"):
        return
    elif missing := pick(found, "sold", "elsewhere"):
        generic = nouns and nouns[-1] in tables.litter
        draft.fields["tool"] = nouns[-1] if generic or nouns else bare(scene.name_of(missing))
    elif nouns and any(nouns[-1] in it.words for it in tables.tools.values()):
        draft.fields["tool"] = nouns[-1]


def _measure(draft: Draft) -> None:
    scene, parts, fields = draft.scene, draft.parts, draft.fields
    fields["object"] = nouns_of(parts.object, scene.tables)
    fields["context"] = tuple(
        noun for noun in nouns_of(parts.body, scene.tables) if noun not in fields["object"]
    )
    fields["conditions"] = parts.conditions
    fields["count"] = 1 if draft.move in _SOCIAL else quantities.count(parts.object)
    waiting = draft.move in ("wait", "rest", "sleep")
    fields["quantities"] = quantities.measures(draft.clause.tokens if waiting else parts.body)
    if waiting:
        fields["until"] = quantities.until(draft.clause.tokens)
    if draft.move == "attack":
        fields["lethal"] = bool(draft.words & _LETHAL)
    if draft.task in ("give", "bribe", "buy", "gamble", "haggle"):
        fields["offer"] = quantities.money(parts.said, scene.world.coin, scene.purse)
        if fields["offer"] and draft.move != "buy":
            fields.pop("named", None)
            fields["count"] = 1


def _summary(draft: Draft) -> str:
    scene, target, thing = draft.scene, draft.fields.get("target"), draft.fields.get("thing")
    if draft.task == "go" and target in scene.world.places:
        return f"go to {scene.name_of(target)}"
    if draft.task == "examine" and target:
        return f"look at {definite(scene.name_of(target))}"
    if draft.task == "look":
        return "look around"
    if draft.task == "take" and thing and thing != EVERYTHING:
        return f"take {definite(scene.name_of(thing))}"
    names = (
        dict.fromkeys(("him", "her", "them"), scene.name_of(target))
        if target and scene.is_person(target)
        else {}
    )
    for who in (it.id for it in draft.found if it.kind in ("person", "absent")):
        names |= {fold(word): word for word in scene.name_of(who).split() if word[0].isupper()}
    if referent := next((it.id for it in draft.found if it.end == 0), None):
        names["it"] = definite(scene.name_of(referent))
    return summary(draft.clause, names)
