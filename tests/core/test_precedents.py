from tests.playing import LOSE, Player, costs


def test_rewording_a_failed_attempt_keeps_its_grade_and_costs_again():
    player = Player()
    first = player.do("climb the sheer wall", LOSE)
    again = player.do("scramble up the wall, which is easy", LOSE)
    assert first.grade == again.grade == "very_hard"
    assert costs(first) == costs(again) == {"wound": 20}
    assert "tried this before" in again.because


def test_a_gap_does_not_shrink_for_the_asking_but_a_wider_one_is_harder():
    player = Player()
    player.do("leap across the 12 foot awning", LOSE)
    assert player.odds("leap across the 2 foot awning").grade == "hard"
    assert player.odds("leap across the 17 foot awning").grade == "very_hard"


def test_a_precedent_rewinds_with_the_story():
    player = Player()
    player.do("climb the sheer wall", LOSE)
    player.do("/undo")
    assert player.odds("climb the wall").grade == "challenging"


def test_undo_talk_and_rewording_leave_the_die_where_it_was():
    player = Player(seed=5)
    first = player.do("climb the wall").roll
    for line in ("/undo", "talk to Marta", "/retell", "sneak around"):
        player.do(line)
    assert player.do("With matchless grace I scale the wall").roll.faces == first.faces
