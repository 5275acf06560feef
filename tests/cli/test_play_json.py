import codecs
import shutil
from pathlib import Path

import pytest

from tests.cli.support import DROWNING, TOO_LATE, exported, longodds, play, saved_table, write_world

PROMISED = {
    "kind", "turn", "actor", "text", "grade", "skill", "chance", "because", "result", "costs", "ending",
    "ask", "narration", "narrator", "meters", "fingerprint",
}  # fmt: skip


def test_each_non_blank_line_gets_one_record():
    lines = ["/continue", "", "  \t", "/help", "/nonsense", "zzxqj", "1", "a\u2028b\x0cc", "x" * 4001]
    records = play(*lines)
    assert [record["text"] for record in records] == [line for line in lines if line.strip()]
    assert all(record.keys() >= PROMISED for record in records)
    assert [record["kind"] for record in records[:3]] == ["action", "command", "refused"]
    assert "4,000" in records[-1]["narration"]


def test_what_is_no_turn_changes_nothing_and_is_not_exported():
    first, *others = play("/continue", "/sheet", "/recap", "/odds climb the post", "zzxqj", "1", "x" * 4001)
    assert {(record["turn"], record["fingerprint"]) for record in others} == {(1, first["fingerprint"])}
    assert exported() == [first]


def test_the_manual_names_every_field():
    manual = (Path(__file__).parents[2] / "docs" / "commands.md").read_text(encoding="utf-8")
    assert [name for name in play("/continue")[0] if f"`{name}`" not in manual] == []


def test_the_export_is_what_play_printed_on_the_current_branch():
    one, _, _, two, three = play("/continue", "/continue", "/undo", "/continue", "/continue")
    assert exported() == [one, two, three]


def test_a_resumed_campaign_goes_as_an_unbroken_one():
    lines = ["/continue", "I climb the mooring post"] * 3
    unbroken = play(*lines, campaign="unbroken")
    assert [*play(*lines[:3]), *play(*lines[3:], options=())] == unbroken


@pytest.mark.parametrize(
    "stdin",
    [
        b"/continue\r\n\r\n/sheet\r\n",
        b"/continue\n/sheet",
        codecs.BOM_UTF8 + b"/continue\n/sheet\n",
        codecs.BOM_UTF8 + b"\r\n/continue\n/sheet\n",
        "/continue\r\n/sheet\r\n".encode("utf-16"),
    ],
)
def test_line_endings_and_byte_order_marks_are_not_part_of_the_input(stdin):
    records = longodds("play", write_world(), "--json", stdin=stdin).records
    assert [record["text"] for record in records] == ["/continue", "/sheet"]


def test_undecodable_input_is_a_line_like_any_other():
    records = longodds("play", write_world(), "--json", stdin=b"caf\xe9 \xff\xfe\0\n/continue\n").records
    assert [record["text"][:3] for record in records] == ["caf", "/co"]


def test_records_lose_nothing_in_an_ascii_terminal():
    ran = longodds("play", write_world(), "--as", "Zoë 龍", "--json", lines=["/continue"], encoding="ascii")
    assert ran.records[0]["actor"] == "Zoë 龍"


def test_an_unnamed_campaign_gets_a_free_name_and_says_so():
    world = write_world()
    first, second = (longodds("play", world, "--json", lines=["/continue"]) for _ in range(2))
    assert "“ferry”" in first.err
    assert "“ferry 2”" in second.err
    assert exported("ferry 2") == second.records


def test_a_resume_in_another_world_is_an_error():
    before = play("/continue")
    for other in (write_world("other", id="other"), "no_such_world"):
        ran = longodds("play", other, "--campaign", "test", "--json", lines=["/continue"])
        assert "in the world ferry" in ran.complaint()
    assert exported() == before


@pytest.mark.parametrize(("seed", "noticed"), [(7, False), (8, True)])
def test_a_resume_keeps_its_seed(seed, noticed):
    play("/continue")
    ran = longodds("play", "ferry", "--campaign", "test", "--seed", seed, "--json", lines=["/continue"])
    assert ran.records[0]["turn"] == 2
    assert ("--seed was not used" in ran.err) == noticed


@pytest.mark.parametrize("edit", ["rewritten", "broken", "deleted"])
def test_an_edited_world_breaks_no_save(edit):
    folder = write_world("ferry")
    expected = play("/continue", "/continue", world=folder, campaign="untouched")[1]
    play("/continue", world=folder)
    if edit == "rewritten":
        moon = {"moon": {"name": "the moon", "map": [0, 0], "description": "Dust."}}
        write_world(folder, start="moon", places=moon, obstacles={})
    elif edit == "broken":
        Path(folder, "world.yaml").write_text("places: [")
    else:
        shutil.rmtree(folder)
    assert play("/continue", world=f"./{folder}") == [expected]


def test_as_makes_a_character_then_takes_the_same_one():
    made = play("/sheet", options=("--as", "Mirela Voss", "--background", "clerk"))[0]
    assert made["narration"].startswith("Mirela Voss, Clerk")
    assert play("/continue", options=("--as", "mirela  voss"))[0]["actor"] == "Mirela Voss"
    with saved_table() as table:
        assert table.seats() == {"1": "Mirela Voss"}


def test_as_seats_a_newcomer_once():
    play("/continue")
    actors = [play("/continue", options=("--as", name))[0]["actor"] for name in ("ben", "ben", "Ben Orr")]
    assert actors == ["Ben Orr"] * 3
    assert play("/continue", options=())[0]["actor"] == "Ann Tull"
    with saved_table() as table:
        assert table.seats() == {"1": "Ann Tull", "2": "Ben Orr"}


def test_the_thirteenth_seat_is_refused():
    for number in range(12):
        play(options=("--as", f"Guest {number}"))
    assert "12 seats" in longodds("play", "ferry", "--campaign", "test", "--as", "One more").complaint()


@pytest.mark.parametrize(
    ("options", "named"),
    [
        (["--as", "Mirela", "--background", "wizard"], "drover, clerk"),
        (["--background", "clerk"], "--as"),
        (["--as", " "], "character's name"),
        (["--as", "\x1b[2J"], "control characters"),
        (["--campaign", ""], "campaign's name"),
        (["--campaign", "x" * 81], "80"),
        (["--seed", "lucky"], "--seed"),
    ],
)
def test_bad_options_begin_no_campaign(options, named):
    assert named in longodds("play", write_world(), *options, "--json", lines=["/continue"]).complaint()
    assert "Nothing is saved" in longodds("export", "ferry").complaint()


def test_the_next_line_answers_an_ask():
    _, fallen, wrong, answered = play("/continue", "/continue", "Nobody", "2", world=write_world(**DROWNING))
    assert fallen["ask"]["options"] == ["Ben Orr", "Cy Pell"]
    assert (wrong["kind"], wrong["ask"]) == ("refused", fallen["ask"])
    assert answered["ask"] is None
    assert play("/sheet", world="ferry")[0]["actor"] == "Cy Pell"


def test_auto_answers_an_ask_within_the_turn():
    records = play(*["/continue"] * 3, world=write_world(**DROWNING), options=["--auto"])
    assert [record["ask"] for record in records] == [None] * 3
    assert records[2]["actor"] == "Ben Orr"


def test_auto_answers_an_ask_left_from_an_earlier_sitting():
    play("/continue", "/continue", world=write_world(**DROWNING))
    (record,) = play("/continue", world="ferry", options=["--auto"])
    assert (record["kind"], record["actor"], record["ask"]) == ("action", "Ben Orr", None)


def test_play_goes_on_after_an_ending_but_actions_are_refused():
    _, ended, after, undone = play(*["/continue"] * 3, "/undo", world=write_world(**TOO_LATE))
    assert (ended["ending"], after["kind"], undone["ending"]) == ("late", "refused", None)
