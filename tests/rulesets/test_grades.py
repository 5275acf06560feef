import pytest

from runner.core.dice import SeededDice
from runner.core.intent import Intent
from runner.core.state import State
from runner.core.world import Mythic
from runner.lobby import game_of, make_hero
from runner.rulesets.grades.odds import bare_chance
from tests.playing import LOSE, WIN, Player, costs, yard


@pytest.mark.parametrize(
    ("grade", "chance"), [("routine", 0.85), ("challenging", 0.6), ("hard", 0.4), ("very_hard", 0.2)]
)
def test_each_grade_has_its_chance(grade, chance):
    assert bare_chance(grade, vitality=100, stress=25) == chance


@pytest.mark.parametrize(
    ("meters", "chance"),
    [
        ({"vitality": 30}, 0.60),
        ({"vitality": 29}, 0.45),
        ({"stress": 70}, 0.60),
        ({"stress": 71}, 0.50),
        ({"stress": 20}, 0.60),
        ({"stress": 19}, 0.65),
        ({"fatigue": 1}, 0.60),
        ({"fatigue": 2}, 0.55),
        ({"fatigue": 5}, 0.50),
        ({"renown": 90}, 0.60),
        ({"renown": 0}, 0.60),
        ({"vitality": 1, "stress": 100, "fatigue": 10}, 0.10),
    ],
)
def test_meters_move_a_physical_roll_at_their_thresholds(meters, chance):
    assert Player(**meters).odds("climb the wall").chance == chance


@pytest.mark.parametrize(
    ("meters", "chance"),
    [
        ({"renown": 59}, 0.6),
        ({"renown": 60}, 0.7),
        ({"renown": 10}, 0.6),
        ({"renown": 9}, 0.5),
        ({"fatigue": 8}, 0.6),
    ],
)
def test_renown_and_not_fatigue_moves_a_social_roll(meters, chance):
    assert Player(**meters).odds("flatter Marta").chance == chance


def test_a_background_adds_ten():
    assert Player(hero="Bo").odds("climb the wall").chance == 0.70


def test_the_chance_is_held_between_5_and_95():
    assert Player(hero="Bo", stress=0).odds("jump 1 metre").chance == 0.95
    assert Player(vitality=1, stress=100).odds("jump 5 metres").chance == 0.05


@pytest.mark.parametrize("lines", [("flatter Marta", "flatter Marta"), ("threaten Marta",)])
def test_trust_or_fear_helps_persuasion(lines):
    player = Player()
    player.run(*lines)
    assert "+15" in [modifier.effect for modifier in player.odds("flatter Marta").modifiers]
    assert "+15" not in [modifier.effect for modifier in player.odds("lie to Marta").modifiers]


def test_a_roll_at_the_chance_succeeds_and_one_over_fails():
    assert Player().do("climb the wall", 60).result == "success"
    assert Player().do("climb the wall", 61).result == "failure"


@pytest.mark.parametrize("line", ["climb the wall", "talk Hob round", "jump 5 metres", "jump 1 metre"])
def test_rolled_frequencies_match_the_stated_chance(line):
    player = Player()
    player.do(line)
    intent = player.table._position().line[-1].entry.intents[0]
    state = player.game.join(State(), "1", make_hero(yard())).state
    results, games = [], 1500
    for seed in range(games):
        game = game_of(yard(), SeededDice(seed))
        play = game.turn(state, "@1")
        game.act(play, intent)
        results.append(play.verdicts[0].result == "success")
    chance = play.verdicts[0].odds.chance
    assert sum(results) / games == pytest.approx(chance, abs=3.5 * (chance * (1 - chance) / games) ** 0.5)


def test_one_seed_gives_every_face_about_equally_over_repeated_attempts():
    faces = [SeededDice(7).roll(100, ("@1", "climb", "", attempt)) for attempt in range(20_000)]
    chi_squared = sum((faces.count(face) - 200) ** 2 / 200 for face in range(1, 101))
    assert chi_squared < 148  # the 99.9th percentile for 99 degrees of freedom


def test_seeded_dice_never_change():
    assert [SeededDice(7).roll(100, ("@1", "climb", "", attempt)) for attempt in range(4)] == [43, 99, 26, 50]


@pytest.mark.parametrize(
    "line",
    ["rest", "wait", "eat the bread", "ask Marta for help", "tell Marta my name", "look around", "lie still"],
)
def test_never_risky_actions_are_free_however_badly_hurt(line):
    record = Player(vitality=1, stress=100, fatigue=10).do(line, LOSE)
    assert (record.kind, record.grade, record.chance, record.result, record.costs) == (
        "action",
        "none",
        None,
        None,
        (),
    )
    assert record.meters["vitality"] >= 1


def test_an_impossible_attempt_fails_with_no_roll_and_costs():
    record = Player().do("I lift the ox over my head", WIN)
    assert (record.grade, record.result, record.chance, record.roll) == ("impossible", "failure", None, None)
    assert costs(record) == {"fatigue": 2}


@pytest.mark.parametrize(
    ("line", "cost"),
    [
        ("climb the wall", {"wound": 10}),
        ("flatter Marta", {"regard": 1}),
        ("gamble", {"money": 2}),
        ("hold my breath for a minute", {"fatigue": 1}),
        ("sneak around", {"stress": 8}),
    ],
)
def test_a_failure_costs_what_fits_the_task(line, cost):
    assert costs(Player().do(line, LOSE)) == cost


def test_a_failure_can_break_the_tool():
    player = Player()
    player.run("go to the store", "take the lockpick")
    assert costs(player.do("pick the lock on the door", LOSE)) == {"item": 1}
    assert "A lockpick" not in player.carrying


def test_a_full_meter_passes_the_cost_on():
    assert costs(Player(fatigue=10).do("hold my breath for a minute", LOSE)) == {"stress": 8}
    assert costs(Player(stress=100).do("sneak around", LOSE)) == {"fatigue": 1}
    assert costs(Player(stress=100, fatigue=10).do("sneak around", LOSE)) == {"wound": 5}


def test_conditions_make_a_task_harder_but_never_impossible():
    assert Player().odds("climb the wet wall").grade == "hard"
    assert Player().odds("jump 6 metres in the dark in a hurry").grade == "very_hard"


def test_a_success_leaves_an_edge_that_the_next_fitting_roll_spends():
    player = Player()
    player.run("hide")
    assert player.odds("steal from Marta").chance == 0.70
    player.do("steal from Hob", WIN)
    assert player.odds("steal from Marta").chance == 0.60


def test_rest_food_and_medicine_restore_meters_and_spend_time():
    player = Player(vitality=50, stress=50, fatigue=6)
    assert player.run("rest").meters == {"vitality": 52, "stress": 45, "renown": 20, "fatigue": 5, "peril": 0}
    assert player.view.time == "Day 1, 9:00 am"
    assert player.run("eat the bread").meters["fatigue"] == 3
    assert player.run("buy the salve", "use the salve").meters["vitality"] == 82


def test_a_wound_can_be_tended_once():
    player = Player()
    player.do("jump 5 metres", LOSE)
    assert player.run("bandage my wound").meters["vitality"] == 90
    assert player.run("bandage my wound").meters["vitality"] == 90


def test_vitality_zero_ends_the_story():
    player = Player(vitality=10)
    assert player.do("climb the wall", LOSE).ending == "dead"
    assert player.do("look").kind == "refused"


def test_without_an_ending_a_new_character_follows_the_fallen():
    player = Player("crossroads", vitality=5)
    fall = player.do("jump 5 metres", LOSE)
    assert (fall.kind, fall.result, fall.ending) == ("action", "failure", None)
    assert player.do("climb the wall").kind == "refused"
    player.do(fall.ask.options[1])
    assert player.view.name == fall.ask.options[1]
    assert player.do("look").kind == "action"


def test_peril_grows_with_watches_and_failures_until_it_exceeds_the_threshold():
    player = Player()
    arrival = player.run("go to the heath")
    assert (arrival.costs, arrival.meters["fatigue"]) == ((), 0)
    assert player.run("wait 2 hours").meters["peril"] == 1
    assert costs(player.do("sneak around", LOSE)) == {"stress": 8, "peril": 1}
    assert player.odds("go to the yard").kind == "command"  # at the threshold, not over it
    third = player.do("sneak around", LOSE)
    assert "A boar blocks the path." in third.narration
    assert third.meters["peril"] == 0
    assert player.do("go to the yard").kind == "refused"
    assert player.run("scare the boar", "go to the yard").meters["fatigue"] == 1


def test_peril_clears_each_morning_and_failures_in_town_add_none():
    player = Player()
    assert "peril" not in costs(player.do("sneak around", LOSE))
    player.run("go to the heath")
    player.do("sneak around", LOSE)
    assert player.run("go to the yard", "wait until midnight").meters["peril"] > 0
    assert player.run("wait until dawn").meters["peril"] == 0


def test_a_mythic_world_replaces_the_limits_and_lists_its_powers():
    mythic = yard().model_copy(update={"mythic": Mythic(limits={"lift": 3000}, powers={"flight": "hard"})})
    hero, mortal = Player(mythic), Player()
    assert (hero.odds("lift 900 kg").grade, mortal.odds("lift 900 kg").grade) == ("challenging", "impossible")
    assert (hero.odds("I fly").grade, mortal.odds("I fly").grade) == ("hard", "impossible")
    assert hero.odds("lift 4000 kg").grade == hero.odds("I turn invisible").grade == "impossible"


def test_an_intent_alone_is_enough_to_play():
    player = Player()
    play = player.game.turn(player.game.join(State(), "1", make_hero(yard())).state, "@1")
    player.game.act(play, Intent(task="go", summary="go in", target="store"))
    assert play.scene.here == "store"
