"""Measures whether a line typed at the start of a bundled world is taken for the right sort of action.

    python benchmarks/first_moves.py benchmarks/samples/first_moves.jsonl --misses

Each row has a `world`, a `text` and the sorts that it `means`: a move of the catalogue, a value of
SORTS, or `ask_game`. Who or what the action is aimed at is not checked.
"""

import argparse
import json
from collections import Counter
from functools import cache
from pathlib import Path

from runner import referee
from runner.core.game import Game, character_at
from runner.core.intent import Refusal
from runner.core.scene import Scene
from runner.lobby import find_world
from runner.reading import Aside, Reading, Recent
from runner.reading.meaning import load_meaning
from runner.simulation.playthrough import SEAT, Plan, Playthrough
from runner.voices import Voices

SORTS = {"examine": "look", "search": "look", "sleep": "rest", "wait": "rest"}
SORTS |= dict.fromkeys(("attempt", "flee", "scout", "heal"), "feat")
COSTLY = {"attack", "steal", "feat", "sway", "buy", "sell", "give", "drop"}


@cache
def opening(world_id: str) -> tuple[Game, Scene]:
    world = find_world(world_id)
    run = Playthrough(world, Plan("careful", next(iter(world.heroes)), 0, 1))
    run.play()
    return run.game, run.game.scene(run.states[0], character_at(run.states[0], SEAT) or "")


def outcome(game: Game, scene: Scene, text: str, means: list[str], voices: Voices) -> tuple[str, str]:
    """What came of the line, and what it was read as."""
    reading = referee.read(game, text, scene, Recent(), voices)
    if isinstance(reading, Aside):
        return "as meant" if "ask_game" in means else "another free action", reading.command
    if not isinstance(reading, Reading):
        return "unclear", ""
    steps, ruling = referee.steps_of(game, scene, reading, Recent()), game.grade(scene, reading.intent)
    moves = ["attack" if "wish" in it.own else scene.task(it).move for it in steps]
    sorts, as_what = {SORTS.get(it, it) for it in moves}, f"{'+'.join(moves)}: {reading.intent.summary}"
    if isinstance(ruling, Refusal):
        return "refused", f"{as_what}: {ruling.reason}"
    if sorts & set(means) or (reading.intent.way and "go" in means):
        return "as meant", as_what
    if reading.doubted:
        return "asked wrongly", as_what
    costly = ruling.difficulty != "none" or sorts & (COSTLY - {"feat"})
    return "another action, at a cost" if costly else "another free action", as_what


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("samples", nargs="+", type=Path)
    parser.add_argument("--misses", action="store_true", help="List the lines that were misread.")
    parser.add_argument("--grammar", action="store_true", help="Read without the sentence model.")
    options = parser.parse_args()
    voices = Voices(meaning=None if options.grammar else load_meaning())
    for path in options.samples:
        count = Counter[str]()
        for row in map(json.loads, path.read_text(encoding="utf-8").splitlines()):
            result, as_what = outcome(*opening(row["world"]), row["text"], row["means"], voices)
            count[result] += 1
            if options.misses and result != "as meant":
                print(f"  {result}: {row['world']} {row['text']!r} {row['means']} -> {as_what[:90]}")
        print(f"{path.name}: of {count.total()}", *(f"{n} {it}" for it, n in count.most_common()), sep=", ")


if __name__ == "__main__":
    main()
