"""Fills in who and what an action concerns: its target, its thing, its tool and its amounts."""

from functools import lru_cache
from itertools import pairwise

from runner.core.day import DAY
from runner.core.intent import EVERYTHING
from runner.core.scene import Scene, passer_by
from runner.core.vocabulary import Move
from runner.core.words import bare
from runner.reading import conversation, mentions, quantities
from runner.reading.clauses import unquote
from runner.reading.draft import Draft
from runner.reading.mentions import THINGS, Kind, pick
from runner.reading.phrases import name_in, nouns_of
from runner.reading.tokens import DETERMINERS, Stems, contains, content_words, phrase, wordset

_SOCIAL: tuple[Move, ...] = ("talk", "sway", "size_up", "give", "haggle", "browse")
_AT_PEOPLE: tuple[Move, ...] = (*_SOCIAL, "attack", "steal")
_ONE_OF_MANY = (["a"], ["an"], ["some"])
_DRINKING = wordset("drink sip swig gulp slurp quaff chug")
_WATERING = wordset("trough well stream river spring brook pump fountain lake pool pond")
_LETHAL = wordset("kill slay murder behead strangle throat finish death dead")
_JUST_PAST = 60  # minutes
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
    "examine": ("feature", "person", "carried", "loose", "obstacle", "sold", "exit", "place", "absent"),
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


def find_target(draft: Draft) -> None:
    scene, parts, move = draft.scene, draft.parts, draft.move
    body = parts.body
    if move in ("talk", "sway"):
        body = conversation.addressee_part(body)
    found = [it for it in draft.found if it.start < len(body)]
    target = pick(found, *_TARGETS.get(move, _OTHERWISE))
    if move == "go" and target == scene.here:
        target = pick(found, "feature", "obstacle") or target
    if move == "go" and target in scene.world.people:
        owned = any(it.id == target and body[it.end - 1].possessive for it in found if it.end <= len(body))
        target = (pick(found, "exit", "place") if owned else None) or target  # Odo's house
    if move == "go" and target in scene.world.people:
        target = _where_last_seen(target, scene) or target
    if move == "take" and target in scene.features() and [it.word for it in parts.object[:1]] in _ONE_OF_MANY:
        target = None  # a walnut, not the walnut tree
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
            not nouns_of(body, scene.tables) or _names_a_direction(draft) or draft.words & {"road", "path"}
        )
        leaving = target == scene.here and draft.verb in ("leave", "exit", "get out")
        target = mentions.exit_meant(draft.clause.tokens, scene) if bare_direction or leaving else target
    if not target and move in ("look", "examine") and draft.words & mentions.BEARINGS:
        target = mentions.exit_meant(draft.clause.tokens, scene)
    if (
        not target
        and move == "go"
        and draft.verb in ("cross", "get across", "get through")
        and not draft.head
    ):
        target = next((name for name, it in scene.standing().items() if it.blocks or not it.at), None)
    if not target and move != "go" and (move != "heal" or "my" not in draft.words):
        target = mentions.person_meant((*body, *parts.tool), scene, draft.recent)
        at_random = move in ("attack", "steal") or ("them" in draft.words and move not in (*_SOCIAL, "heal"))
        if (at_random or (scene.encounter and move != "heal")) and scene.is_following(target):
            target = None  # a companion must be named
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
    posing = draft.verb.endswith((" as", " like", " be", " a"))
    if draft.task in ("recall", "think"):
        role = None
    if not target and role and move != "go" and not (posing and move == "sway"):
        target = passer_by(role, scene.here)
    if not target and move == "steal" and (wares := pick(found, "sold")):
        target = scene.seller_of(wares)
    if not target and move == "attack" and draft.words & {"myself"}:
        target = scene.actor
    if (
        not target
        and move in _AT_PEOPLE
        and not (named and move == "attack")
        and not (move == "attack" and scene.encounter)
    ):
        target = mentions.person_assumed(scene, draft.recent) if move != "talk" else None
        if move in ("attack", "steal") and scene.is_following(target):
            target = None  # a companion must be named
    if not target and draft.task == "throw" and scene.encounter and {"at", "it"} <= draft.words:
        target = scene.encounter
    if draft.task == "tackle" and scene.is_person(target):
        target = next((name for name, it in scene.standing().items() if it.person == target), target)
    draft.fields["target"] = target
    if named and (not target or move in ("give", "buy", "sell", "take", "steal")) and named != role:
        draft.fields["named"] = named
    noun = role or named.rpartition(" ")[2]
    far = not target and bool(pick(found, "far")) and noun not in scene.tables.scenery
    far = far or (not target and move == "heal" and bool(draft.words & {"his", "her", "him", "their"}))
    in_sight = bool(noun) and contains(content_words(scene.place.description), phrase(noun))
    draft.fields["far"] = far and not (in_sight and move != "go")
    told = bool(noun) and not draft.fields["far"] and was_mentioned(noun, draft)
    draft.fields["mentioned"] = told or (bool(noun) and scene.open_handed)
    draft.fields["seeking"] = move == "search" and (
        "for" in draft.words or draft.verb in ("find", "seek", "locate")
    )


def _where_last_seen(who: str, scene: Scene) -> str | None:
    """ "Go back to the Reeve" is going to the place where she was, if she has stayed there."""
    place = scene.world.people[who].at
    stayed = place and place != scene.here and scene.where_is(who) == place
    return place if place and stayed and scene.visited(place) else None


def _names_a_direction(draft: Draft) -> bool:
    """ "Go in" does, but "go in the forest" names a place."""
    words = [it.word for it in draft.clause.tokens]
    return any(
        word in mentions.DIRECTIONS and not (word in ("in", "inside") and following in DETERMINERS)
        for word, following in pairwise((*words, ""))
    )


def was_mentioned(noun: str, draft: Draft) -> bool:
    """In the place's description or a recent telling, unless only in talk or as an echo of the player."""
    echoed = {
        word
        for intent in draft.recent.intents
        if not intent.mentioned
        for word in _words_in(intent.summary, quotes=True)
    }
    place, word = draft.scene.place, phrase(noun)
    told = (_words_in(text) for text in (*draft.recent.tellings, *place.ambience))
    return contains(_words_in(place.description, quotes=True), word) or (
        any(contains(it, word) for it in told) and word[0] not in echoed
    )


@lru_cache(maxsize=256)
def _words_in(text: str, *, quotes: bool = False) -> Stems:
    return tuple(content_words(text if quotes else unquote(text)[0]))


def find_things(draft: Draft) -> None:
    scene, parts, move = draft.scene, draft.parts, draft.move
    thing = pick(draft.found, *_THINGS.get(move, ("carried", "loose")))
    if move in ("use", "take") and pick(draft.found, "feature", "obstacle"):
        thing = pick(draft.found, *(kind for kind in _THINGS[move] if kind != "elsewhere"))
    nouns = nouns_of(parts.object, scene.tables)
    if move == "take" and thing in scene.carried and nouns and nouns[-1] in scene.tables.litter:
        thing = None  # another stick, not the staff that answers to "stick"
    sweeping = {it.word for it in parts.body} & {"all", "everything", "anything", "whatever"}
    if not thing and move == "take" and sweeping and not set(nouns) - {"useful", "handy", "valuable"}:
        thing = EVERYTHING
    if not thing and nouns and nouns[-1] in _BY_TAG and move in ("use", "consume", "buy", "give"):
        thing = _by_tag(draft, _BY_TAG[nouns[-1]])
    if (
        not thing
        and move in ("consume", "buy")
        and not set(nouns) - {"drink", "meal", "supper", "breakfast", "lunch", "dinner"}
    ):
        thirsty = {it.stem for it in draft.clause.tokens} & _DRINKING
        if move == "consume" or nouns:
            thing = _by_tag(draft, "drink" if thirsty else "food")
        if thirsty and not thing and move == "consume":
            draft.fields["named"] = "water"
    if not thing and move == "consume" and _DRINKING & draft.words and nouns[-1:] and nouns[-1] in _WATERING:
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
    elif device and not pick(draft.found, "carried", "loose"):
        draft.fields["tool"] = device
    elif pick(found, "feature", "obstacle", "person") or draft.move in ("talk", "give", "buy"):
        return
    elif missing := pick(found, "sold", "elsewhere"):
        draft.fields["tool"] = nouns[-1] if nouns else bare(scene.name_of(missing))
    elif nouns and any(nouns[-1] in it.words for it in tables.tools.values()):
        draft.fields["tool"] = nouns[-1]


def measure(draft: Draft) -> None:
    scene, parts, fields = draft.scene, draft.parts, draft.fields
    fields["object"] = nouns_of(parts.object, scene.tables)
    if draft.task == "throw" and draft.clause.task == "attack" and parts.tool:
        fields["object"] = nouns_of(parts.tool, scene.tables)  # what flies is what the blow is struck with
    fields["context"] = tuple(
        noun for noun in nouns_of(parts.body, scene.tables) if noun not in fields["object"]
    )
    fields["conditions"] = parts.conditions
    fields["count"] = 1 if draft.move in _SOCIAL else quantities.count(parts.object)
    waiting = draft.move in ("wait", "rest", "sleep")
    fields["quantities"] = quantities.measures(draft.clause.tokens if waiting else parts.body)
    if waiting:
        fields["until"] = _hour_to_come(draft)
    if draft.move == "attack":
        fields["lethal"] = bool(draft.words & _LETHAL)
    if draft.task in ("give", "bribe", "buy", "gamble", "haggle"):
        fields["offer"] = quantities.money(parts.said, scene.world.coin, scene.purse)
        if fields["offer"] and draft.move != "buy":
            fields.pop("named", None)
            fields["count"] = 1


def _hour_to_come(draft: Draft) -> int | None:
    """Nobody who says "sleep till dawn" just after dawn means to lose a day."""
    hour = quantities.until(draft.clause.tokens)
    if hour is None or draft.words & {"tomorrow", "next", "night", "overnight"}:
        return hour
    return None if 0 < (draft.scene.state.minute - hour * 60) % DAY < _JUST_PAST else hour
