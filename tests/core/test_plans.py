"""Solutions that the adventure's author did not list."""

import pytest

from runner.content.worlds import find_world
from tests.playing import LOSE, WIN, Player


def _at(place):
    return Player(find_world("hanging_lake").model_copy(update={"start": place}))


def _cleared(player, obstacle):
    return bool(player.table._position().state.marks.get(f"cleared:{obstacle}"))


@pytest.mark.parametrize(
    ("place", "line", "obstacle", "because"),
    [
        ("town_gate", "I set fire to the hayrick to draw the corporal off", "cordon", "will burn"),
        ("town_gate", "torch the hay and slip by while he's busy", "cordon", "will burn"),
        ("town_gate", "untie the goat as a distraction", "cordon", "set running"),
        ("town_gate", "throw a pebble behind him to distract him", "cordon", "old trick"),
        ("town_gate", "fling dirt in the corporal's eyes", "cordon", "in the eyes"),
        ("bridge", "lay the beam across the torrent", "torrent", "will reach"),
        ("flume", "bridge the gap with the spare plank", "walkway", "will reach"),
        ("pasture", "lure the cow away with a handful of grass", "queen_cow", "rather eat"),
        ("pasture", "bang the cowbell to scare her off", "queen_cow", "a din"),
        ("belfry", "use the bench as a battering ram on the door", "tower_door", "batter with"),
        ("belfry", "wedge the spade in the door and heave it open", "tower_door", "leverage"),
    ],
)
def test_a_plan_is_graded_by_what_it_uses_and_clears_the_obstacle(place, line, obstacle, because):
    player = _at(place)
    failed = player.do(line, LOSE)
    assert because in failed.because
    assert failed.costs
    assert not _cleared(player, obstacle)
    assert player.do(line, WIN).result == "success"
    assert _cleared(player, obstacle)


def test_a_plan_needs_its_means():
    record = _at("bridge").do("float across the torrent on a barrel")
    assert (record.kind, record.narration) == ("refused", "There is no barrel here.")


def test_a_thing_without_the_right_property_clears_nothing():
    player = _at("town_gate")
    player.do("set fire to a stone to draw the corporal off", WIN)
    assert not _cleared(player, "cordon")
