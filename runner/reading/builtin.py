"""The built-in reader: the grammar, and meaning where the grammar runs out."""

from runner.core.scene import Scene
from runner.reading import Aside, Reading, Recent, Unclear, grammar
from runner.reading.meaning import Meaning


def read(text: str, scene: Scene, recent: Recent, meaning: Meaning | None) -> Reading | Unclear | Aside:
    return grammar.read(text, scene, recent)
