"""An intent while it is being worked out."""

from dataclasses import dataclass, field
from typing import Any

from runner.core.scene import Scene
from runner.core.vocabulary import Move
from runner.reading import Recent
from runner.reading.clauses import Clause
from runner.reading.mentions import Mention
from runner.reading.phrases import Parts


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
