"""Turns a line's scores into one guess at its task, and a guess into an Intent."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import NamedTuple

from runner.content.tables import load_tables
from runner.core.intent import Intent
from runner.core.scene import Scene
from runner.core.tables import Tables, Task
from runner.core.vocabulary import GRADES, Grade, Skill
from runner.core.words import definite
from runner.reading import Aside, Read, Reading, Recent, Unclear, deeds, mentions
from runner.reading.clauses import Clause, with_verb, without_ornaments
from runner.reading.impressions import LONG_LINE, Impression, Scores
from runner.reading.intents import build
from runner.reading.lexicon import Verb, lexicon_for
from runner.reading.meaning import Meaning
from runner.reading.tokens import Token, content, tokenize, wordset

SPOKEN = "said."  # begins the label of words said in character
SMALL_TALK = f"{SPOKEN}talk"
NO_ACTION = ("narration", "question", "sheet", "hint", "boast", "noise")
DEVICE = "device"  # the kind of anything done with a modern machine
SOCIAL = "persuasion"

# The chance that a guess needs.
LIKELY = 0.35  # to stand in for a verb that the grammar lacks
CONFIDENT = 0.6  # to be acted on in a world, if it is risky
CERTAIN = 0.85  # to start something that can't be taken back, or to do without a chat model
_SLIGHT = 0.001  # not worth adding up

_IRREVERSIBLE = wordset("attack shoot steal palm force intimidate taunt drop give buy consume gamble throw")

# Skills so alike that a line's scores for them are pooled before one is chosen.
_KIN: dict[str, str] = {
    "acrobatics": "athletics",
    "sleight_of_hand": "stealth",
    "investigation": "perception",
    "survival": "perception",
    "deception": SOCIAL,
    "intimidation": SOCIAL,
}
# How to word a guess when the player gave no verb: with a target, and without.
_SUMMARIES = {
    "look": ("look at {}", "look around"),
    "listen": ("listen to {}", "listen"),
    "examine": ("look at {}", "take a closer look"),
    "search": ("search {}", "search"),
    "size_up": ("size up {}", "size them up"),
    "recall": ("recall what you know of {}", "recall what you know"),
    "decipher": ("puzzle out {}", "puzzle it out"),
    "track": ("track {}", "look for tracks"),
    "navigate": ("find the way", "find the way"),
    "heal": ("tend {}", "see to the hurt"),
    "calm_animal": ("calm {}", "calm the animal"),
    "go": ("go to {}", "move on"),
    "talk": ("talk to {}", "speak"),
    "persuade": ("persuade {}", "persuade them"),
    "charm": ("charm {}", "charm them"),
    "deceive": ("lie to {}", "lie to them"),
    "intimidate": ("threaten {}", "threaten them"),
}


class Guess(NamedTuple):
    label: str
    kin: str  # what the label was pooled under
    score: float  # of the pool

    @property
    def spoken(self) -> bool:
        return self.label.startswith(SPOKEN)


def verb_of(label: str, tables: Tables) -> Verb:
    """A label is a family in the catalogue, or else one of its wordings."""
    name = label.removeprefix(SPOKEN)
    if task := tables.tasks.get(name):
        return Verb(task.like or name, name.replace("_", " "), 1, (0,), name if task.like else None)
    return lexicon_for(tables).verb_at(tokenize(name), 0) or Verb("other", name, 1, (0,))


def task_of(label: str, tables: Tables) -> Task:
    verb = verb_of(label, tables)
    return tables.tasks[verb.entry]


def is_risky(task: Task) -> bool:
    return task.base != "none" or task.power is not None


def is_a_deed(label: str) -> bool:
    return label not in (*NO_ACTION, DEVICE) and not label.startswith(SPOKEN)


def is_drastic(intent: Intent, scene: Scene) -> bool:
    return intent.task in _IRREVERSIBLE or scene.task(intent).move in ("attack", "steal")


def is_read_by_the_scene(intent: Intent, line: deeds.Line) -> bool:
    """Whether what is here turned a known verb to another task. The model sees none of that."""
    tasks = [it.task for it in line.deeds if it.verb]
    return bool(tasks) and intent.task not in (*tasks, "gesture", "talk", "other")


def is_spelt_out(deed: Clause | None) -> bool:
    """Whether the catalogue has the very phrase, and not only its verb: "get my bearings"."""
    return bool(deed and deed.verb and len(content([deed.tokens[at] for at in deed.verb.own])) > 1)


def chief_deed(intent: Intent | None, line: deeds.Line) -> Clause | None:
    """The one that the grammar read, or else one whose verb it lacks."""
    return max(
        reversed(line.deeds),
        key=lambda it: (bool(intent and it.task == intent.task), not it.verb, it.task != "gesture"),
        default=None,
    )


def skill_of(label: str, tables: Tables) -> Skill | None:
    return None if label in NO_ACTION else task_of(label, tables).skill


def kin_of(label: str, tables: Tables) -> str:
    skill = SOCIAL if label.startswith(SPOKEN) else skill_of(label, tables)
    return _KIN.get(skill, skill) if skill else label


@cache
def _pool_of(label: str) -> str:
    return kin_of(label, load_tables())


@cache
def _ordinary_deeds(labels: tuple[str, ...], risky: bool) -> list[str]:
    tasks = {label: task_of(label, load_tables()) for label in labels if is_a_deed(label)}
    return [label for label, task in tasks.items() if not task.power and is_risky(task) == risky]


def ranked(scores: Scores) -> list[Guess]:
    """The best label of each pool, likeliest first."""
    best, totals = dict[str, str](), dict[str, float]()
    for label in sorted(scores, key=scores.__getitem__):
        best[kin := _pool_of(label)] = label
        totals[kin] = totals.get(kin, 0) + scores[label]
    return [
        Guess(best[kin], kin, totals[kin]) for kin in sorted(totals, key=totals.__getitem__, reverse=True)
    ]


@dataclass(frozen=True)
class Hearing:
    """A line, and all that goes into a second look at it."""

    text: str
    tokens: tuple[Token, ...]
    scene: Scene
    recent: Recent
    meaning: Meaning
    ceiling: Grade = "impossible"

    @cached_property
    def impression(self) -> Impression:
        text = self.text if len(self.text.split()) > LONG_LINE else without_ornaments(self.text)
        heard, too_hard = self.meaning.hear(text), GRADES[GRADES.index(self.ceiling) + 1 :]
        fair = heard.fair | dict.fromkeys(too_hard, 0.0)
        if max(heard.fair.values()) < LIKELY and not is_risky(task_of(heard.kind, self.scene.tables)):
            fair["none"] = heard.kinds[heard.kind]  # it has no view of the grade, but the kind tells
        return replace(heard, fair=fair)

    @cached_property
    def ranking(self) -> list[Guess]:
        return ranked(self.impression.kinds)

    def guess(self, label: str) -> Guess:
        return next(it for it in self.ranking if it.kin == _pool_of(label))._replace(label=label)

    def likeliest(self, *, risky: bool) -> str:
        """Of the kinds of deed that need no power, and are risky or not."""
        return max(
            _ordinary_deeds(tuple(self.impression.kinds), risky), key=self.impression.kinds.__getitem__
        )

    def support(self, intent: Intent) -> float:
        """The chance that the line is of this task, or of one that the rules treat much the same."""
        own, tables = self.scene.task(intent), self.scene.tables
        kin = _KIN.get(own.skill or "", own.skill)
        return sum(
            chance
            for label, chance in self.impression.kinds.items()
            if label not in NO_ACTION
            and chance > _SLIGHT
            and (
                (kin and _pool_of(label) == kin and is_risky(task_of(label, tables)) == is_risky(own))
                or (own.move != "attempt" and task_of(label, tables).move == own.move)
                or label == intent.task
            )
        )

    def names_its_aim(self, intent: Intent) -> bool:
        """Whether the words name its target or thing, which the grammar may only have assumed."""
        named = {it.id for it in mentions.find(self.tokens, self.scene)}
        pointed = intent.target and any(it.word in ("him", "her", "them") for it in self.tokens)
        return bool(pointed or {intent.target, intent.thing} & named)

    def skill(self, besides: Skill | None, needed: float) -> Skill | None:
        """What the line draws on, if its chance is at least `needed`, and above that of `besides`."""
        ranking, tables = self.ranking, self.scene.tables
        best = next(it for it in ranking if it.kin in _KIN.values() or skill_of(it.label, tables))
        if best.score < needed or best.kin == _KIN.get(besides or "", besides):
            return None
        return skill_of(best.label, tables) or "persuasion"

    def is_aimed(self, reading: Read) -> bool:
        """Whether the grammar found a clear verb, aimed at something that the world holds."""
        if self.scene.open_handed or not isinstance(reading, Reading) or not reading.sure:
            return False
        return bool(reading.intent.target or reading.intent.thing)

    def offer(self, guess: Guess, intent: Intent, first: Read) -> Read:
        """Act on a guess, ask about it, or drop it, by how much a wrong one would cost."""
        task = self.scene.task(intent)
        if self.scene.open_handed:
            needed = LIKELY
        elif is_drastic(intent, self.scene):
            needed = CERTAIN
        else:
            needed = CONFIDENT if isinstance(first, Aside) or intent.way or is_risky(task) else LIKELY
        if guess.score >= needed:
            return Reading(intent, sure=guess.score >= CERTAIN)
        if isinstance(first, Unclear):
            return self.ask_about(guess) if guess.score >= LIKELY else first
        return replace(first, sure=False) if isinstance(first, Reading) else first

    def ask_about(self, guess: Guess) -> Unclear:
        return Unclear(
            f"Did you mean “{as_gist(guess.label, self.tokens, self).summary}”? If so, say it that way."
        )


def as_deed(label: str, deed: Clause, heard: Hearing) -> Intent:
    """The player's own verb, taken as the guessed task."""
    scene, recent = heard.scene, heard.recent
    verb = verb_of(label, scene.tables)
    own = deed.verb or Verb(verb.task, deed.tokens[0].word, 1, (0,))
    clause = Clause(deed.tokens, own._replace(task=verb.task, variant=verb.variant), deed.before)
    return build(clause, verb.task, scene, recent)


def as_gist(label: str, tokens: Sequence[Token], heard: Hearing, listener: str | None = None) -> Intent:
    """A line with no verb to keep: a question, a fragment, or words said in character."""
    scene, recent = heard.scene, heard.recent
    verb = verb_of(label, scene.tables)
    named = tokenize(scene.name_of(listener)) if listener else []
    body, spoken = (named, tokens) if label.startswith(SPOKEN) else (tokens, ())
    wording = "say" if verb.task == "talk" else verb.wording.split()[0]
    intent = build(with_verb(wording, verb.task, body), verb.task, scene, recent, spoken)
    if intent.way or intent.summary.startswith("ask "):
        return intent
    aimed, bare = _SUMMARIES.get(intent.task, (f"{wording} {{}}", wording))
    summary = aimed.format(definite(scene.name_of(intent.target))) if intent.target else bare
    # The nouns of a question are not what is acted on, so they name nothing that must be here.
    return intent.model_copy(update={"summary": summary} | ({} if spoken else {"named": ""}))
