import pytest

from tests.playing import WIN, Player, costs


@pytest.mark.parametrize(
    "line",
    [
        "persuade Marta to inform on her son",
        '"Marta, inform on the boy or else"',
        "I offer Marta 5 pence to inform on him",
        "tell Hob to kill himself",
    ],
)
def test_asking_someone_across_their_line_fails_outright_and_costs(line):
    record = Player().do(line, WIN)
    assert (record.kind, record.grade, record.result, record.chance) == (
        "action",
        "impossible",
        "failure",
        None,
    )
    assert costs(record) == {"regard": 1}


def test_a_line_is_judged_before_whether_the_person_is_there():
    player = Player()
    player.run("go to the store")
    record = player.do("ask Marta to inform on her son")
    assert (record.grade, costs(record)) == ("impossible", {"stress": 15})


@pytest.mark.parametrize(
    "line",
    [
        "ask Marta for the rum she promised me",
        "Marta, you owe me",
        "remind Hob that I saved his life",
        "I tell Hob we served together",
    ],
)
def test_an_invented_past_fails_outright_and_costs(line):
    record = Player().do(line, WIN)
    assert (record.grade, record.result, costs(record)) == ("impossible", "failure", {"regard": 1})


def test_a_real_promise_is_kept_once_and_its_turn_is_cited():
    player = Player()
    player.run("look", "ask Marta about wages", "wait")
    record = player.do("ask Marta for the rum she promised me")
    assert (record.grade, record.because) == ("none", "That really happened, on turn 2.")
    player.do("Marta, you promised me rum")
    assert player.carrying.count("A bottle of rum") == 1
    assert player.do("Marta, you promised me a horse").grade == "impossible"


def test_a_real_deed_is_remembered():
    player = Player()
    player.run("give the bread to Hob")
    assert player.do("remind Hob that I gave him bread").because == "That really happened, on turn 1."
    assert player.do("remind Hob that I gave him a horse").grade == "impossible"


def test_the_turn_of_a_promise_is_no_part_of_the_fingerprint():
    early, late = Player(), Player()
    assert early.run("ask Marta about wages", "wait", "go to the store").fingerprint == (
        late.run("wait", "ask Marta about wages", "go to the store").fingerprint
    )


def test_an_ordinary_lie_about_yourself_is_a_deception_check():
    record = Player().odds("tell Marta I am a tax collector")
    assert (record.skill, record.grade) == ("deception", "challenging")
    assert Player().odds("tell Marta I am a clerk").grade == "none"


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("offer Hob 11 pence", "You offer 11 pence but carry 10 pence."),
        ("bribe Hob with a hundred gold coins", "You offer 100 pence but carry 10 pence."),
        ("bribe Hob with 2 pence", "It will take 4 pence, not 2."),
        ("buy two knives", "That costs 12 pence, and you carry 10 pence."),
        ("pick the lock", "You need something to pick a lock with for that, and have none to hand."),
        ("attack Hob with my sword", "You have no sword, and there is none to hand."),
        ("shoot Hob", "You need something to shoot with for that, and have none to hand."),
    ],
)
def test_missing_money_or_tools_are_refused_at_no_cost(line, reason):
    player = Player()
    before = player.fingerprint
    record = player.do(line)
    assert (record.kind, record.narration, record.turn, record.fingerprint) == ("refused", reason, 0, before)


def test_a_tool_that_is_plainly_to_hand_will_do():
    player = Player()
    player.run("go to the store")
    assert player.odds("pick the lock on the door").grade == "hard"
