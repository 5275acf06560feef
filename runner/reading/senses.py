"""A verb means different things by what it is done to: picking up an ox is lifting it.

Each rule gives the task that the clause really is, or nothing. The first to answer wins.
"""

import re
from itertools import pairwise

from runner.core.scene import Scene
from runner.reading import deeds, quantities
from runner.reading.draft import Draft
from runner.reading.mentions import AT_HAND, BEARINGS, pick
from runner.reading.patterns import SPEECH
from runner.reading.phrases import nouns_of
from runner.reading.roles import was_mentioned
from runner.reading.tokens import plain, stem, wordset

_HEAVY = 15  # kg: picking up more than this is lifting
_LARGEST_MEAL = 1200  # kg: of anything lighter, a person might mean a slice
_HUGE = 200  # kg: nobody swings or pockets more
_WIELDING = frozenset(
    map(stem, wordset("tuck wield brandish swing twirl stack juggle balance wear bench dangle cradle"))
)
_REACH = 3  # metres: a blow from farther off is thrown
_FRIENDLY_GESTURES = wordset(
    "five hug kiss nod wave wink smile look pat bow salute thumb up finger grin handshake"
)
_ROUGH = wordset(
    "run chase jump jump_up drop_down climb swim wade push lift carry throw catch force cut dig tumble "
    "balance squeeze tie burn ride attack shoot steal fly flee cast forage"
)
_NARROW = wordset("beam ledge plank rope cable wire girder rafter parapet ridgepole yardarm")
_HAILED = wordset("taxi bus plane jet helicopter tram elevator car")
_WAYS_OF_GOING = ("run", "sneak", "ride", "row", "swim", "squeeze")
_TAKING_A_ROAD = re.compile(r"(?:(?:flag|wave)(?: down)?|hail|catch|board|risk|brave|chance|choose) the ")
_APPLYING = wordset("rub smear dab spread slather")
_WHERE_A_BRIBE_GOES = wordset("hand palm fist pocket sleeve apron front")


def reconsider_task(draft: Draft) -> None:
    rules = (_figure_of_speech, _sorcery, _harmless, _too_big, _looking, _going, _handling, _force, _company)
    draft.task = next(filter(None, (rule(draft) for rule in rules)), draft.task)


def _figure_of_speech(draft: Draft) -> str | None:
    tables, parts = draft.scene.tables, draft.parts
    variant = tables.tasks.get(draft.clause.verb.variant or "") if draft.clause.verb else None
    real = any(it.kind not in ("person", "elsewhere", "far") for it in draft.found)
    if draft.task not in _ROUGH or real or quantities.measures(parts.body):
        return None
    if variant and (variant.base == "impossible" or variant.power):
        return None
    noun = draft.head or "".join(nouns_of((*parts.body, *parts.tool), tables)[-1:])
    edible = noun in tables.tools["food"].words + tables.tools["drink"].words
    if edible and draft.task in ("steal", "throw", "catch", "carry", "lift"):
        return None
    if noun in tables.fare - {"water"} and draft.task in ("attack", "dig") and not draft.first("person"):
        return "consume"
    return "gesture" if noun in tables.ideas else None


def _sorcery(draft: Draft) -> str | None:
    mental = (
        draft.task in ("think", "recall", "decipher", "vow") or draft.scene.tables.tasks[draft.task].power
    )
    by_magic = SPEECH["sorcery"].search(plain((*draft.clause.before, *draft.clause.tokens)))
    return "cast" if by_magic and not mental else None


def _harmless(draft: Draft) -> str | None:
    if draft.verb == "lie" and draft.clause.tokens[1:] and not draft.words & {"to", "about", "that", "say"}:
        return "rest"
    if draft.verb in ("read her", "read him") and draft.head:
        return "examine"  # her letter, not her
    if draft.task == "sneak" and draft.words & {"bed", "sleep"} and "to" in draft.words and not draft.found:
        return "sleep"
    if draft.verb in ("beg", "plead", "implore") and draft.words & {"help", "aid", "advice"}:
        return None if "to" in draft.words else "talk"
    return None


def _too_big(draft: Draft) -> str | None:
    typical = draft.scene.tables.typical
    weight = typical["kg"].get(draft.head, 0)
    if draft.task == "lift" and draft.words & {"from", "off"} and draft.head in draft.scene.tables.valuables:
        return "steal"
    handling = draft.task == "catch" or (draft.verb == "press" and not draft.first("person"))
    if handling and quantities.measures(draft.parts.body).get("kg", 0) > _HEAVY:
        return "lift"
    if draft.move == "consume" and draft.is_direct:
        whole = weight > (_HEAVY if draft.words & {"whole", "entire"} else _LARGEST_MEAL)
        return "devour_whole" if whole or f"wide {draft.head}" in typical["m"] else None
    if weight <= _HEAVY or draft.first(*AT_HAND):
        return None
    wielded = draft.clause.tokens[0].stem in _WIELDING and draft.is_direct and weight > _HUGE
    balanced = draft.verb == "balance" and draft.is_direct and not draft.first("person", "obstacle")
    if balanced or (wielded and not draft.found and not draft.words & {"at", "open", "shut"}):
        return "lift"
    if draft.task == "palm" and weight > _HUGE and draft.words & {"sleeve", "pocket", "hat", "cloak", "coat"}:
        return "lift"
    picked_up = draft.move == "take" and draft.verb in ("pick up", "pick * up", "scoop", "pocket", "grab")
    held_up = draft.verb in ("hold", "hold up", "raise") and draft.words & {
        "up",
        "raise",
        "aloft",
        "overhead",
    }
    return "lift" if picked_up or (held_up and not draft.first("person")) else None


def _looking(draft: Draft) -> str | None:
    at_something = pick(draft.found, "feature", "person", "obstacle", *AT_HAND) or (
        draft.is_direct and draft.head
    )
    setting_out = any(it.word == "go" for it in draft.clause.before) and draft.verb == "see"
    if setting_out and not draft.first("person", "feature") and pick(draft.found, "absent", "exit", "place"):
        return "go"
    if (
        draft.task == "search"
        and "pockets" in draft.words
        and draft.first("person") in draft.scene.people_here()
    ):
        return "steal"
    if draft.task == "look" and at_something:
        return "examine"
    if draft.verb.endswith(" food") and draft.move == "forage" and not draft.scene.place.wilds:
        return "search"
    return None


def _going(draft: Draft) -> str | None:
    scene, place = draft.scene, pick(draft.found, "exit", "place")
    elsewhere = place and place != scene.here and not pick(draft.found, "feature", "obstacle")
    if draft.task == "push" and not draft.is_direct and draft.words & {"into", "toward", "towards"}:
        return "go"
    if draft.task == "endure" and not scene.open_handed and (elsewhere or draft.words & BEARINGS):
        return "go"  # "push on west"
    returning = draft.verb.startswith("return") and not draft.first("person", *AT_HAND)
    if (returning and plain(draft.clause.tokens[1:2]) == "to") or _is_a_choice_of_road(draft):
        return "go"
    if draft.task == "go" and not draft.found:
        if draft.words & {"blizzard", "gale", "hurricane", "sandstorm"}:
            return "endure"
        heights = scene.tables.tasks["climb"].by
        if (
            draft.words & {"up", "over"}
            and "to" not in draft.words
            and (draft.head == "wall" or heights.get(draft.head) == "hard")
        ):
            return "climb"
        if draft.words & {"surface", "atop"} and draft.words & {"water", "river", "lake", "sea", "pond"}:
            return "fly"
    if _is_on_a_narrow_footing(draft):
        return "balance"
    if draft.verb == "take" and "to" in draft.words and draft.head in _HAILED and not draft.found:
        return "ride"
    if draft.task in ("go", "climb") and draft.head in scene.tables.technology and not draft.found:
        return "ride" if draft.words & {"in", "into", "on", "onto", "aboard"} else None
    if elsewhere and "door" in draft.words and draft.verb.endswith("open") and not scene.barrier(place or ""):
        return "go"
    taking_a_road = draft.move == "take" and not draft.first(*AT_HAND)
    if elsewhere and (taking_a_road or draft.verb in ("find", "look for", "seek")):
        return "go"
    if draft.task == "run" and scene.encounter:
        return None if draft.found or _some_way_lists(scene, "run") else "flee"
    if draft.task in _WAYS_OF_GOING and _is_bound_for_nowhere(draft):
        return "go"
    hurrying = draft.task == "run" or (draft.task == "climb" and elsewhere and "to" in draft.words)
    return "go" if hurrying and place and not scene.barrier(place) else None


def _is_on_a_narrow_footing(draft: Draft) -> bool:
    walking = draft.task == "sneak" or (draft.task == "go" and not draft.found and draft.verb != "follow")
    upon = draft.is_direct or bool(draft.words & {"across", "along", "onto"})
    return walking and upon and not _NARROW.isdisjoint(nouns_of(draft.parts.object, draft.scene.tables)[-2:])


def _is_a_choice_of_road(draft: Draft) -> bool:
    """ "Flag down the coach" and "risk the pass" name an exit and nothing else."""
    only_an_exit = pick(draft.found, "exit") and not pick(
        draft.found, "person", "feature", "obstacle", *AT_HAND
    )
    return bool(only_an_exit and _TAKING_A_ROAD.match(plain(draft.clause.tokens)))


def _is_bound_for_nowhere(draft: Draft) -> bool:
    """No roll can succeed in "ride to the capital" where there is none, so it is refused as walking is."""
    scene, body = draft.scene, draft.parts.body
    if scene.open_handed or scene.encounter or draft.found or draft.is_direct or quantities.measures(body):
        return False
    for at, (word, following) in enumerate(pairwise(body)):
        if word.word in ("to", "into") and (following.word == "the" or following.raw.istitle()):
            nouns = nouns_of(body[at + 1 :], scene.tables)[:2]
            known = scene.tables.concrete | scene.tables.everywhere
            return bool(nouns) and not any(it in known or was_mentioned(it, draft) for it in nouns)
    return False


def _handling(draft: Draft) -> str | None:
    thing, verb = draft.first(*AT_HAND), draft.verb
    if draft.move in ("take", "buy", "talk", "sway") and SPEECH["haggling"].search(
        plain(draft.clause.tokens)
    ):
        return "haggle"
    if verb in ("slide", "push", "put", "slip", "place", "drop") and quantities.money(
        draft.parts.said, draft.scene.world.coin, 0
    ):
        aimless = verb == "drop" and not draft.first("person")
        stowed = (aimless or {"in", "into"} & draft.words) and not _WHERE_A_BRIBE_GOES & draft.words
        return "bribe" if (draft.scene.people_here() or draft.scene.open_handed) and not stowed else None
    if draft.task == "take" and not draft.first("carried") and deeds.is_unseen(draft.clause.tokens):
        return "steal"
    politely = {"will", "please", "like"} & {it.word for it in (*draft.clause.before, *draft.clause.tokens)}
    if verb == "take" and politely and draft.first("sold") and not draft.first("loose"):
        return "buy"
    if verb in ("get", "have", "have some", "have a", "have an", "have a drink") and draft.first("sold"):
        return None if draft.first("carried", "loose") or plain(draft.parts.body[:1]) == "my" else "buy"
    if draft.clause.tokens[0].word in _APPLYING and thing and "medicine" in draft.scene.thing(thing).tags:
        return "use"
    if verb in ("have a", "have an", "have some") and not _is_edible(draft):
        return "talk" if thing or pick(draft.found, "person") else "gesture"  # "I have a letter for him"
    if verb == "pass" and draft.first("person") and pick(draft.found, "carried"):
        return "give"
    if verb == "give" and not thing and draft.words & {"a", "an"} and draft.words & _FRIENDLY_GESTURES:
        return "gesture"
    if (
        verb == "read"
        and pick(draft.found, "carried")
        and (draft.words & {"out", "aloud", "to", "them", "him"} or draft.first("person"))
    ):
        return "show"
    if verb in ("read", "open") and thing and draft.scene.thing(thing).uses:
        return "use"
    return "drop" if verb == "leave" and draft.first("carried") else None


def _is_edible(draft: Draft) -> bool:
    scene, thing = draft.scene, draft.first(*AT_HAND)
    if thing:
        return bool({"food", "drink"} & set(scene.thing(thing).tags))
    return draft.head in scene.tables.fare or not draft.head


def _force(draft: Draft) -> str | None:
    person = draft.first("person")
    if draft.verb == "flog" and "my" in draft.words and "with" not in draft.words:
        return "sell"
    from_afar = draft.words & {"arrow", "bolt", "shot"} and draft.words & {"from", "across"}
    if draft.task in ("cut", "force") and from_afar and "with" in draft.words:
        return "shoot"
    if draft.verb == "kick * in" and person:
        return "attack"
    if draft.task == "cook" and person:
        return "taunt"  # a roasting
    if draft.task == "attack" and quantities.measures(draft.parts.body).get("m", 0) > _REACH:
        return "throw"
    if draft.task == "attack" and not person and draft.first("feature") and not pick(draft.found, "obstacle"):
        return "gesture" if draft.verb in ("kick", "hit", "punch", "slap", "thump", "whack") else None
    if draft.task == "attack" and not person and _is_inanimate(draft):
        return "force"
    if (
        draft.verb == "shove"
        and not person
        and draft.head in draft.scene.tables.concrete - draft.scene.tables.people
    ):
        return "push"
    plain_verb = not (draft.clause.verb and draft.clause.verb.variant and draft.task == "push")
    if draft.task in ("push", "force", "cut") and plain_verb and person and not draft.first("obstacle"):
        return "attack"
    return "attack" if draft.task == "throw" and "at" in draft.words and pick(draft.found, "person") else None


def _company(draft: Draft) -> str | None:
    scene = draft.scene
    if draft.verb == "swear to" and draft.found and draft.found[0].start == 0 and draft.first("person"):
        return "pledge"
    if draft.verb in ("swear i", "swear that") and _some_way_lists(scene, "pledge"):
        return "pledge"
    if (
        draft.verb == "slip"
        and draft.words & {"out", "outside"}
        and not draft.is_direct
        and not (scene.people_here() or scene.standing())
    ):
        return "go"
    if draft.task in ("ride", "row") and draft.clause.tokens[0].stem == "take" and draft.first("loose"):
        return "take"
    if draft.task == "calm_animal" and draft.first("person") and not draft.first("obstacle"):
        return "give" if draft.verb == "feed" else "charm"
    unheard = not (scene.people_here() or scene.place.busy or scene.standing())
    return "gesture" if draft.task == "perform" and unheard else None


def _some_way_lists(scene: Scene, task: str) -> bool:
    return any(task in way.tasks for way in scene.open_ways().values())


def _is_inanimate(draft: Draft) -> bool:
    scene, head = draft.scene, draft.head
    if obstacle := pick(draft.found, "obstacle"):
        return "door" in scene.world.obstacles[obstacle].kinds and not _some_way_lists(scene, "attack")
    solid = head in scene.tables.scenery or head in scene.tables.tasks["force"].by
    return solid and head not in scene.tables.typical["foes"] and draft.verb != "kill"
