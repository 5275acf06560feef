"""An intent while it is being worked out."""

from dataclasses import dataclass, field
from typing import Any

from runner.core.scene import Scene
from runner.core.vocabulary import Move
from runner.reading import Recent
from runner.reading.clauses import Clause
from runner.reading.mentions import Kind, Mention, pick
from runner.reading.phrases import Parts, nouns_of


@dataclass
class Draft:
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

    @property
    def head(self) -> str:
        """The noun that the verb acts on."""
        return "".join(nouns_of(self.parts.object, self.scene.tables)[-1:])

    @property
    def is_direct(self) -> bool:
        """Whether the object follows the verb with no preposition between."""
        return bool(self.parts.body) and self.parts.body[0] in self.parts.object

    def first(self, *kinds: Kind) -> str | None:
        """The first name in the clause, if it is of one of these kinds."""
        return pick([it for it in self.found if it.start == self.found[0].start], *kinds)
