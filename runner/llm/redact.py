"""Removes what a player must never see from a reply: the model's reasoning and the key."""

import re
from collections.abc import Iterable

_NAMES = (
    *("think", "thinking", "thought", "thoughts", "reason", "reasoning", "reflection", "analysis"),
    *("scratchpad", "inner_monologue", "seed:think"),
)
_CLOSER_OF = {
    **{f"<{name}>": f"</{name}>" for name in _NAMES},
    "[think]": "[/think]",
    "◁think▷": "◁/think▷",
    "<|begin_of_thought|>": "<|end_of_thought|>",
    "<|start_thinking|>": "<|end_thinking|>",
    "<|channel>thought": "<channel|>",
    "<|channel|>analysis": "<|channel|>final<|message|>",
}
_MARKS = (*_CLOSER_OF, *_CLOSER_OF.values())
_MARK = re.compile("|".join(map(re.escape, _MARKS)), re.IGNORECASE | re.ASCII)
_ATTRIBUTES = re.compile(rf"(</?(?:{'|'.join(_NAMES)}))\s[^<>]*(>|\Z)", re.IGNORECASE)
_TELLING_PART_OF_A_KEY = 8


def redact(text: str, key: str, *, growing: bool = False) -> str:
    """`text` without reasoning or `key`. While it is `growing`, a tail that may begin either is held back."""
    text = _without_reasoning(text).lstrip()
    held = _unfinished(text, _MARKS)
    if growing or held > 2:
        text = text[: len(text) - held]
    return scrub(text, key, growing=growing)


def scrub(text: str, key: str, *, growing: bool = False) -> str:
    """`text` without `key`. Placeholders such as "x" and "local" are ordinary words, and stay."""
    if len(key) < 6 or (key.isalpha() and len(key) < 16):
        return text
    text = text.replace(key, "[key]")
    held = _unfinished(text, [key.lower()])
    return text[: len(text) - held] if growing or held >= _TELLING_PART_OF_A_KEY else text


def _without_reasoning(text: str) -> str:
    text = _ATTRIBUTES.sub(r"\1\2", text)
    kept: list[str] = []
    awaited: list[str] = []
    start = 0
    for match in _MARK.finditer(text):
        mark = match[0].lower()
        if not awaited:
            kept.append(text[start : match.start()])
        if mark in _CLOSER_OF:
            awaited.append(_CLOSER_OF[mark])
        elif mark in awaited:
            while awaited.pop() != mark:
                pass
        elif not awaited:
            kept.clear()  # some chat templates open the reasoning themselves, so only its end is marked
        start = match.end()
    return "".join(kept) + ("" if awaited else text[start:])


def _unfinished(text: str, words: Iterable[str]) -> int:
    """The length of the longest tail of `text` that begins one of the lower-case `words`."""
    longest = 0
    for word in words:
        tail = text[-len(word) :].lower()
        start = tail.find(word[0])
        while start != -1 and not word.startswith(tail[start:]):
            start = tail.find(word[0], start + 1)
        if start != -1:
            longest = max(longest, len(tail) - start)
    return longest
