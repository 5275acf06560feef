"""Turns one clause into an Intent: settles the task, then fills in who and what it concerns."""

from collections.abc import Sequence

from runner.core.intent import EVERYTHING, Intent
from runner.core.scene import Scene
from runner.core.vocabulary import Move
from runner.core.words import definite, lower_first
from runner.reading import Recent, aims, conversation, mentions, ways
from runner.reading.clauses import Clause, with_verb
from runner.reading.draft import Draft
from runner.reading.phrases import in_second_person, nouns_of, summary, take_apart
from runner.reading.roles import find_target, find_things, measure, was_mentioned
from runner.reading.senses import reconsider_task
from runner.reading.tokens import Token, content, fold, wordset

_PLANNING: tuple[Move, ...] = ("attempt", "use", "drop", "give", "attack", "scout", "sway", "gesture")
_TERRAIN = {"height", "gap", "water", "trail", "weather"}
_LONGEST_VOW = 16  # words
_VAGUE = wordset("get go make become find take see ever never every all day one")


def build(clause: Clause, task: str, scene: Scene, recent: Recent, spoken: Sequence[Token] = ()) -> Intent:
    parts = take_apart(clause, scene.tables)
    draft = Draft(clause, scene, recent, task, parts, mentions.find(parts.body, scene))
    if (
        not draft.found
        and {it.word for it in parts.object} & {"it", "that", "this", "them"}
        and not nouns_of(parts.object, scene.tables)
    ):
        draft.found = mentions.it_meant(scene, recent) or _what_it_would_beat(task, scene)
    reconsider_task(draft)
    find_target(draft)
    find_things(draft)
    measure(draft)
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
            told = plan.means not in scene.world.things and was_mentioned(plan.means, draft)
            return plan.model_copy(update={"mentioned": told})
    if way:
        return as_way(intent, way, scene)
    only_asks = (
        draft.task == "talk" and intent.task == "persuade" and intent.topic and everything[-1].word == "?"
    )
    return intent.model_copy(update={"task": "talk"}) if only_asks else intent  # "can you prove it?"


def _as_vow(intent: Intent, clause: Clause, spoken: Sequence[Token]) -> Intent:
    sworn = [*(clause.tokens[clause.verb.end :] if clause.verb else ()), *spoken]
    while sworn and sworn[0].word in ("to", "that", "i", "will", "shall", ":", ","):
        sworn.pop(0)
    text = in_second_person([it for it in sworn if it.word[0].isalnum()][:_LONGEST_VOW])
    words = tuple(it.word for it in content(sworn) if it.word not in _VAGUE)[:_LONGEST_VOW]
    words = words or tuple(it.word for it in sworn[:1])  # too vague to name, so only "for my vow" counts
    swearing = "swear" if text.startswith(("not to ", "never to ")) else "swear to"
    summary = f"{swearing} {text}" if intent.task == "vow" else intent.summary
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


def _summary(draft: Draft) -> str:
    scene, target, thing = draft.scene, draft.fields.get("target"), draft.fields.get("thing")
    if draft.task == "go" and target in scene.world.places:
        return f"go to {scene.name_of(target)}"
    if draft.task == "examine" and target:
        return f"look at {definite(scene.name_of(target))}"
    if draft.task == "browse":
        return f"ask the price of {definite(scene.name_of(thing))}" if thing else "see what is for sale"
    if draft.verb == "z":
        return "wait"
    if draft.task == "look":
        return "look around"
    if draft.task in ("take", "buy") and thing and thing != EVERYTHING and draft.fields["count"] == 1:
        return f"{draft.task} {definite(scene.name_of(thing))}"
    names = (
        dict.fromkeys(("him", "her", "them"), scene.name_of(target))
        if target and scene.is_person(target)
        else {}
    )
    for who in (it.id for it in draft.found if it.kind in ("person", "absent")):
        names |= {fold(word): word for word in scene.name_of(who).split() if word[0].isupper()}
    if draft.task == "size_up" and target and scene.is_person(target):
        return f"size up {scene.name_of(target)}"
    if referent := next((it.id for it in draft.found if it.end == 0), None):
        names["it"] = definite(scene.name_of(referent))
    return summary(draft.clause, names)


def _what_it_would_beat(task: str, scene: Scene) -> list[mentions.Mention]:
    """Before a shut door, "kick it in" needs no earlier word about the door."""
    beaten = set(scene.tables.tasks[task].beats)
    fitting = [name for name, it in scene.standing().items() if beaten.intersection(it.kinds)]
    return [mentions.Mention(name, "obstacle", 0, 0) for name in fitting if len(fitting) == 1]


def as_said(spoken: Sequence[Token], scene: Scene, recent: Recent, to: Sequence[Token] = ()) -> Intent:
    """Words said aloud, to whoever `to` names."""
    intent = build(
        with_verb("say", "talk", [it for it in to if it.word != "i"]), "talk", scene, recent, spoken
    )
    if intent.way or intent.claim or intent.summary.startswith(("ask ", "talk ")):
        return intent
    who = scene.name_of(intent.target) if intent.target else "them"
    if intent.task == "talk" and intent.target:
        topic = (
            scene.person(intent.target).topics.get(intent.topic or "")
            if scene.is_person(intent.target)
            else None
        )
        return intent.model_copy(
            update={"summary": f"ask {who} about {topic.about}" if topic else f"talk to {who}"}
        )
    verbs = {
        "intimidate": "threaten",
        "deceive": "lie to",
        "bribe": "bribe",
        "persuade": "persuade",
        "ask_ruin": "persuade",
        "buy": "buy from",
        "give": "pay",
        "pledge": "make a promise to",
    }
    return intent.model_copy(
        update={"summary": f"{verbs[intent.task]} {who}" if intent.task in verbs else "speak"}
    )
