import re
from html import unescape

import pytest

from runner.core.outcome import Cost, Modifier, Odds, Roll, Verdict
from runner.core.views import MapPath, MapPlace
from runner.lobby import find_world
from runner.ui.chart import chart
from runner.ui.markup import literal, paragraphs, tag
from runner.ui.start_screen import hero_card, world_card
from runner.ui.verdict import card

HOSTILE = '"><img src=x>'
FAILED = Verdict(
    reading="Climb the wall",
    skill="sleight_of_hand",
    because="It is sheer.",
    odds=Odds(
        grade="very_hard",
        chance=0.3,
        base="20%",
        modifiers=(Modifier(reason="Calm", effect="+10", helps=True),),
    ),
    roll=Roll(dice="d100", faces=(77,), needed="30 or under", mark=0.765),
    result="failure",
    costs=(Cost(kind="stress", amount=5, label="+5 Stress"),),
)


def words(markup):
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", markup)).split())


def place(name, x, y, **flags):
    return MapPlace(id=name, name=name, x=x, y=y, **{"visited": True, "here": False, "wild": False} | flags)


def test_text_and_attributes_are_escaped_once():
    assert tag("p.a", tag("b", "<&>"), title='"') == '<p class="lo-a" title="&quot;"><b>&lt;&amp;&gt;</b></p>'
    assert paragraphs("one\n \n<two>") == "<p>one</p><p>&lt;two&gt;</p>"


@pytest.mark.parametrize(
    ("text", "label"),
    [
        ("$5 or 10$", "` $5 or 10$ `"),
        ("a`` ![x](y)", "``` a`` ![x](y) ```"),
        ("a\n\n# b", "` a # b `"),
        ("", "` … `"),
    ],
)
def test_nothing_breaks_out_of_a_label(text, label):
    assert literal(text) == label


def test_a_roll_shows_every_part_of_its_verdict():
    markup = card(FAILED)
    assert words(markup) == (
        "Climb the wall Sleight of hand Very hard Base 20% Calm +10 30% chance 0 100 "
        "It is sheer. +5 Stress 77 Failure needed 30 or under"
    )
    assert "width:30.0%" in markup and "left:76.5%" in markup


def test_a_hidden_roll_gives_nothing_away():
    markup = card(FAILED.model_copy(update={"odds": None}))
    assert words(markup) == "Hidden roll Climb the wall"
    assert "sheer" not in markup and "failure" not in markup


def test_what_needs_no_roll_has_no_bar():
    assert words(card(Verdict(reading="Look", odds=Odds(grade="none")))) == "No risk Look"
    impossible = card(FAILED.model_copy(update={"odds": Odds(grade="impossible"), "roll": None}))
    assert "lo-impossible" in impossible and "lo-bar" not in impossible and "+5 Stress" in impossible


def test_the_map_draws_a_path_once_and_barred_if_either_way_is():
    places = [place("a", 0, 0, here=True), place("b", 900, -0.5, visited=False)]
    paths = [MapPath(start=a, end=b, barred=a == "a") for a, b in ("ab", "ba", "bz")]
    markup = chart(places, paths)
    assert re.findall(r'class="(lo-p(?:ath|lace)[^"]*)"', markup) == [
        "lo-path lo-barred",
        "lo-place lo-here",
        "lo-place lo-unvisited",
    ]


def test_cards_keep_a_worlds_text_as_text():
    world = find_world("crossroads").model_copy(update={"title": HOSTILE, "blurb": HOSTILE})
    hero = next(iter(world.heroes.values())).model_copy(update={"name": HOSTILE, "about": HOSTILE})
    for markup in (
        world_card(world),
        hero_card(hero, world.backgrounds[hero.background]),
        card(FAILED.model_copy(update={"reading": HOSTILE, "because": HOSTILE})),
        chart([place(HOSTILE, 0, 0)], []),
    ):
        assert "<img" not in markup and HOSTILE in words(markup)
