"""The narrator's prompt. What changes least comes first, so that a server can reuse its work on it."""

import re
from collections.abc import Iterable, Sequence

from runner.core.outcome import Outcome, Presence
from runner.llm.model import Message, ModelError
from runner.llm.prompts import render
from runner.narration import Exchange
from runner.narration.review import events_of, speeches

# Sizes are in UTF-8 bytes, which track tokens across scripts better than characters do.
BUDGET = 9_500  # about 2,500 tokens
_EVENTS = 3_000
_SETTING = 1_000
_SAID = 400
_TOLD = 1_500
_MOST_PEOPLE = 4
_MOST_ATTEMPTS = 4
_CONTROL = re.compile(r"[<>\[\]|]")  # what chat templates spell their control tokens with


def narrator_prompt(
    outcome: Outcome, *, setting: str, said: str, recent: Sequence[Exchange]
) -> list[Message]:
    """Within `BUDGET`: the oldest exchanges give way, and the events are never shortened."""
    system = render("narrator_system", setting=_clip(setting, _SETTING))
    turn = _turn(outcome, said, recent)
    room = BUDGET - _size(system) - _size(render("narrator_turn", recent=[("", "")], **turn))
    kept: list[Exchange] = []
    for exchange in reversed(recent):
        short = Exchange(_fenceable(exchange.said), _clip(exchange.told, _TOLD))
        room -= _size(f"«{short.said}»\n{short.told}\n")
        if room < 0:
            break
        kept.insert(0, short)
    return [Message("system", system), Message("user", render("narrator_turn", recent=kept, **turn))]


def words_wanted(outcome: Outcome) -> int:
    """A little more than the events take, as a model fills spare room by inventing."""
    return max(50, round(len(events_of(outcome).split()) + 25, -1))


def _turn(outcome: Outcome, said: str, recent: Sequence[Exchange]) -> dict[str, object]:
    events = events_of(outcome)
    if _size(events) > _EVENTS:
        raise ModelError("This turn is too long for the model to tell.")
    scene = outcome.backdrop
    named_first = sorted(scene.people, key=lambda person: person.name not in events)
    # A small model copies out whatever it is shown, so it gets one line of colour, and no hero's name.
    colour = scene.ambience[len(recent) % len(scene.ambience) :][:1] if scene.ambience else ()
    description = "" if scene.description in events else scene.description
    return {
        "place": _sentences([scene.place, description, *colour], 600),
        "time": _sentences([scene.time, "Indoors" if scene.indoors else "Outdoors"], 80),
        "actor": _sentences([scene.background, *scene.condition], 240),
        "carrying": _clip(", ".join(scene.carrying), 160),
        "people": [_person(person) for person in named_first[:_MOST_PEOPLE]],
        "said": _fenceable(said),
        "attempts": [
            (_fenceable(verdict.reading, 100).rstrip("."), verdict.result)
            for verdict in outcome.verdicts[-_MOST_ATTEMPTS:]
        ],
        "events": _CONTROL.sub(" ", events),
        "speech": bool(speeches(events)),
        "ending": outcome.ending is not None,
        "words": words_wanted(outcome),
    }


def _person(person: Presence) -> str:
    traits = {"Manner": person.manner, "Towards you": person.attitude, "Wants": person.wants}
    known = [f"{label}: {trait}" for label, trait in traits.items() if trait]
    return _sentences([person.name, _clip(person.description, 120), *known], 260)


def _sentences(parts: Iterable[str], limit: int) -> str:
    return _clip(" ".join(f"{part.rstrip('. ')}." for part in parts if part), limit)


def _fenceable(said: str, limit: int = _SAID) -> str:
    """One line that can neither close its fence nor spell a chat template's control token."""
    return _clip(_CONTROL.sub(" ", re.sub("[«»]", '"', said)), limit)


def _clip(text: str, limit: int) -> str:
    encoded = " ".join(text.split()).encode(errors="replace")
    if len(encoded) <= limit:
        return encoded.decode()
    return encoded[: limit - 3].decode(errors="ignore").rsplit(" ", 1)[0] + "…"


def _size(text: str) -> int:
    return len(text.encode(errors="replace"))
