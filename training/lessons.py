"""Reads the labelled lines in lessons/, and varies them as players would. README.md gives their format."""

import hashlib
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random

FOLDER = Path(__file__).parent / "lessons"
LETTERS = "nrchvi"  # the six grades

_LINE = re.compile(
    r"(?:-|(?P<fair>[nrchvi]*)(?:\?(?P<maybe>[nrchvi]+))?) \| (?P<kind>[a-z_.-]+) \| (?P<text>.+)"
)
_ORNAMENT = re.compile(r"\{([^{}]*)\}")
_OPENINGS = ("I want to ", "I'm going to ", "I'll ", "I try to ", "we ")
_I_DO = re.compile(r"[Ii] (?!(?:am|have|had|do|don't|can|will|would|won't|was|try|want|wish|\w+ly|\w+ed)\b)")
_ADORNED = 0.14  # the share of plain actions that borrow an ornament, each time round


@dataclass(frozen=True)
class Lesson:
    fair: str  # the grades that are fair
    maybe: str  # those of which the lesson says nothing
    kind: str | None
    marked: str  # the text, with braces round its ornament

    @property
    def is_action(self) -> bool:
        return self.maybe != LETTERS and not (self.kind or "").startswith(("said.", "narration", "boast"))

    def parts(self) -> Iterator[tuple[str, bool]]:
        """Each stretch of the text, and whether it is ornament."""
        return ((part, at % 2 == 1) for at, part in enumerate(_ORNAMENT.split(self.marked)))


def read(path: Path) -> list[Lesson]:
    lessons = []
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        if not (found := _LINE.fullmatch(line)) or set("{}") & set(_ORNAMENT.sub("", line)):
            raise ValueError(f"{path}, line {number}: expected GRADES | kind | text, with braces in pairs.")
        maybe = LETTERS if found["fair"] is None else found["maybe"] or ""
        kind = None if found["kind"] == "-" else found["kind"]
        lessons.append(Lesson(found["fair"] or "", maybe, kind, found["text"]))
    return lessons


def every() -> list[Lesson]:
    return [lesson for path in sorted(FOLDER.glob("*.txt")) for lesson in read(path)]


def digest(lessons: list[Lesson]) -> str:
    return hashlib.sha256(repr(lessons).encode()).hexdigest()


def varied(lessons: list[Lesson], random: Random) -> list[Lesson]:
    """Any ornament may adorn any action, so that the model learns that it says nothing of the grade."""
    before = [it[1] for lesson in lessons if (it := re.match(r"(\{[^}]*\} ?)[Ii] ", lesson.marked))]
    after = [it[1] for lesson in lessons if (it := re.search(r"\w( ?\{[^}]*\})\.?$", lesson.marked))]

    def vary(lesson: Lesson) -> Lesson:
        text = lesson.marked
        if lesson.is_action and "{" not in text and text[-1].isalnum():
            if _I_DO.match(text) and random.random() < 0.12:
                text = random.choice(_OPENINGS) + text[2:]
            if random.random() < _ADORNED:
                opens = text[:2] in ("I ", "i ") and random.random() < 0.6
                text = random.choice(before) + text if opens else text
                text += random.choice(after) if not opens or random.random() < 0.15 else ""
        if lesson.kind and random.random() < 0.3:
            text = text.rstrip("?").replace("'", "")
        return replace(lesson, marked=text)

    return [vary(it) for it in lessons]
