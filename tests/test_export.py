import json
from contextlib import closing
from types import SimpleNamespace

import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from markdown_it import MarkdownIt
from mdit_py_plugins.dollarmath import dollarmath_plugin
from mdit_py_plugins.footnote import footnote_plugin

from runner import export
from runner.core.outcome import Change, Cost, EndingView, Modifier, Odds, Roll, Verdict
from runner.lobby import FIRST_SEAT, Lobby, find_world, make_hero
from runner.records import StoryTurn
from tests.cli.support import TOO_LATE, write_world

RENDERER = MarkdownIt("gfm-like").use(dollarmath_plugin).use(footnote_plugin)
MARKUP = [
    "![x](http://example.com/x.png)", "[a](b)", "[a]: b", "[^1]", "^[note]", "<img src=x>", "<!--",
    "http://example.com", "www.example.com", "a@example.com", "$5 or 10$", "$$", "# ", "## x #", "===", "---",
    "***", "_a_", "**", "`", "```", "~~~", "~~a~~", "> ", "- ", "+ ", "1. ", "2) ", "a | b\n-|-", "&amp;",
    "&#60;", ":smile:", "\\", "    ", "\t", "\n", "\n\n", "\r", "\x1b[2J", "word", ".", "!", "\xa0",
    "<a@b.co>",
]  # fmt: skip


@pytest.fixture
def table():
    world = find_world(write_world(**TOO_LATE))
    with closing(Lobby("sqlite://")) as lobby:
        yield lobby.start("A wet night", world, make_hero(world), seed=7)


def story_of(text, narration=None, **changes):
    """The export of a story in which everything that anyone wrote is `text`."""
    verdict = Verdict(
        reading=text,
        odds=Odds(grade="hard", chance=0.4, modifiers=(Modifier(reason=text, effect="+5", helps=True),)),
        roll=Roll(dice="d100", faces=(90,), needed="40 or under"),
        result="failure",
        costs=(Cost(kind="item", amount=1, label=text),),
    )
    turn = StoryTurn(
        **dict.fromkeys(("actor", "text", "place", "plain"), text),
        id=1,
        number=1,
        arrival=False,
        verdicts=(verdict.model_copy(update=changes),),
        changes=(Change(kind="fact", label=text),),
        narration=narration or text,
        narrator="model",
        notice=None,
        ending=EndingView(id="end", title=text, good=True),
    )
    return export.markdown(SimpleNamespace(title=text, name=text, whole_story=lambda: [turn]))


def rendered(markdown):
    """The markup in a document, apart from paragraphs and line breaks, and its text without spaces."""
    tokens = [inner for outer in RENDERER.parse(markdown) for inner in outer.children or [outer]]
    ordinary = {"text", "hardbreak", "paragraph_open", "paragraph_close"}
    text = "".join(token.content for token in tokens if token.type == "text")
    return [token.type for token in tokens if token.type not in ordinary], "".join(text.split())


MARKUP_OF_OURS, TEXT_OF_OURS = rendered(story_of("PLACEHOLDER"))


@given(st.lists(st.sampled_from(MARKUP) | st.text(max_size=3), min_size=1, max_size=8).map("".join))
@example("\n".join(MARKUP))
@example("\n\n".join(MARKUP))
@example(" ".join(MARKUP))
def test_any_text_renders_as_it_was_written(text):
    written = "".join(export.printable(text).split())
    if written:
        markup, shown = rendered(story_of(text))
        assert markup == MARKUP_OF_OURS
        assert (
            shown.upper() == TEXT_OF_OURS.replace("PLACEHOLDER", written).upper()
        )  # a heading has a capital


def test_ordinary_prose_needs_no_escapes():
    prose = "“Well, it's 4:20 - salt & bread (two loaves) cost 3.50, or 10% more!” Is that so? Yes: it is."
    assert f"\n{prose}\n" in story_of("x", prose)


def test_a_hidden_roll_stays_hidden():
    story = story_of("x", odds=None)
    assert not any(word in story for word in ("hard", "rolled", "failure"))


def test_the_story_has_the_opening_the_verdicts_and_the_ending(table):
    climb = table.choose(FIRST_SEAT, table.view(FIRST_SEAT).suggestions[0])
    while not table.act(FIRST_SEAT, "/continue").ending:
        pass
    story = export.markdown(table)
    assert story.startswith("# The Last Ferry\n\n*A wet night · Ann Tull · ")
    assert "## The landing\n\nYour sister marries tonight" in story
    assert "> **Turn 1, Ann Tull:** Climb the mooring post" in story
    assert f"rolled {climb.roll.faces[0]}, needing 50 or under · **{climb.result}**" in story
    assert story.endswith("**The end: Too Late**\n")


def test_both_formats_follow_the_current_branch(table):
    assert export.jsonl(table) == ""
    table.choose(FIRST_SEAT, table.view(FIRST_SEAT).suggestions[0])
    table.undo(FIRST_SEAT)
    kept = table.act(FIRST_SEAT, "/continue")
    assert "Climb the mooring post" not in export.markdown(table)
    assert json.loads(export.jsonl(table)) == kept.model_dump(mode="json")
