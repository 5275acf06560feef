"""A model tells the story, slowly, while the player does everything but wait."""

import json

from playwright.sync_api import expect

from runner.core.world import World
from runner.lobby import find_world
from tests.model_server import Fault, Hold, ModelServer, Reply

KEY = "sk-test-0123456789abcdefghij"


def test_a_refresh_a_click_and_a_second_submit_lose_nothing_and_double_nothing(player, site, model):
    hold, page = Hold(), player.page
    model.queue(Reply(["The wind drops for a ", "moment ", hold, "and the ice ticks."]))
    name = site.start()
    player.open(campaign=name)
    player.submit("I look around")
    draft = page.locator(".lo-draft")
    expect(draft).to_contain_text("The wind drops")
    expect(page.locator(".lo-slim")).to_be_visible()
    with site.table(name) as table:
        built_in = table.story("1")[-1].narration.split("\n")[0]
    assert not any(built_in.encode() in frame and b"lo-opening" not in frame for frame in player.frames)

    player.refresh()
    expect(draft).to_contain_text("The wind drops")
    clicked = player.offered()[0]
    player.suggestions.first.dblclick()
    player.submit("/continue")
    player.submit("/continue")
    waiting = page.locator(".lo-pending .lo-words")
    expect(waiting).to_have_text([clicked, "/continue", "/continue"])
    player.refresh()
    expect(waiting).to_have_count(3)

    page.get_by_test_id("stChatInputTextArea").fill("half a thou")
    with player.answered():
        hold.release()
    expected = ["I look around", clicked, "/continue", "/continue"]
    expect(player.turns).to_have_text(expected)
    expect(player.prose.nth(1)).to_contain_text("The wind drops for a moment and the ice ticks.")
    expect(page.get_by_text("What the rules said").first).to_be_visible()
    expect(page.get_by_test_id("stChatInputTextArea")).to_have_value("half a thou")
    assert site.played(name) == expected
    assert len(model.requests) == 4

    model.default = Fault(401)
    player.press("Retell")
    expect(page.locator(".lo-notice").last).to_contain_text("The built-in narrator told this turn")


def test_a_poll_that_overtakes_a_submit_does_not_double_it(player, site, model):
    hold, name = Hold(), site.start()
    model.queue(Reply(["The wind drops for a ", "moment ", hold, "and the ice ticks."]))
    player.open(campaign=name)
    player.submit("I look around")
    expect(player.page.locator(".lo-draft")).to_contain_text("The wind drops")
    # Streamlit sends a submit from a timer. A busy browser may poll first, and the poll carries it too.
    player.page.evaluate(
        """() => {
            const after = window.setTimeout;
            window.setTimeout = (act, wait) => after(act, wait === 0 ? 700 : wait);
        }"""
    )
    player.submit("/continue")
    expect(player.page.locator(".lo-pending").first).to_be_visible()
    with player.answered():
        hold.release()
    assert site.played(name) == ["I look around", "/continue"]


def test_text_from_players_worlds_and_models_stays_text(player, site, model):
    page = player.page
    image = f"![x]({site.url}/x.png)"
    short = f"{image} <img src=x.png> $5 or 10$ :red[x]"
    hostile = f"{short} `a` :smile: **b** www.example.invalid"
    draft = find_world("hanging_lake").model_dump()
    draft |= {"title": hostile, "opening": hostile, "coin": (hostile, hostile)}
    for group in ("places", "people", "things", "clocks", "backgrounds"):
        for it in draft[group].values():
            it["name"] = hostile
    for obstacle in draft["obstacles"].values():
        for way in obstacle["ways"].values():
            way["do"] = hostile
    name = site.start(short, World.model_validate(draft))

    def stays_text():
        markup = "img, .katex, .stMarkdownColoredText, a[href^=http]"
        expect(page.locator(".stMain, .stSidebar").locator(markup)).to_have_count(0)

    player.open(campaign=name)
    expect(page.locator(".lo-story-title")).to_have_text(hostile)
    expect(player.suggestions.first).to_contain_text(hostile)
    model.queue("It costs $5 or 10$ :red[x] <img src=x.png> " + image + " today.")
    player.type(f"I look around {short}")
    player.type(f"/nonsense {short}")
    expect(player.asides.last).to_contain_text(short)
    player.press(player.suggestions.first)
    expect(player.prose.filter(has_text="It costs $5 or 10$ :red[x]")).to_have_count(1)
    stays_text()
    player.press("Undo")
    expect(page.locator('[class*="st-key-path-"]')).to_contain_text(image)
    stays_text()

    player.button("Stories").click()
    expect(page.locator(".lo-saved h3").first).to_have_text(short)
    stays_text()
    player.button("Play Tarry Cross").click()
    page.get_by_label("Name", exact=True).fill(short)
    player.button("Begin").click()
    expect(page.locator(".lo-name")).to_have_text(short)
    stays_text()
    player.open(campaign=f"?{short}")
    expect(page.get_by_role("alert")).to_contain_text(short)
    stays_text()


def test_settings_are_tested_and_applied_and_the_key_stays_where_it_was_put(player, site):
    page, name = player.page, site.start()
    player.open(campaign=name)
    player.button("Settings").click()
    endpoint, key = page.get_by_label("Endpoint", exact=True), page.get_by_label("API key", exact=True)
    with ModelServer(Fault(401, f"Bad key {KEY}")) as first, ModelServer() as second:
        endpoint.fill(first.url)
        key.fill(KEY)
        player.button("Save and test").click()
        expect(page.get_by_role("alert")).to_contain_text("the test failed")
        expect(key).to_have_value("")
        player.button("Save and test").click()
        expect(page.locator(".lo-message")).to_contain_text("answered")
        assert first.requests[-1].headers["authorization"] == f"Bearer {KEY}"

        endpoint.fill(second.url)
        player.button("Save and test").click()
        expect(page.get_by_role("alert")).to_contain_text("would be sent to the new endpoint")
        assert second.requests == []
        assert json.loads(site.settings.read_text())["OPENAI_BASE_URL"] == first.url

        player.button("Back to the story").click()
        player.type(f"I shout {KEY}")
        player.type("/continue")
        expect(player.prose.last).to_contain_text("The moment passes.")

        player.button("Settings").click()
        endpoint.fill(second.url)
        page.get_by_text("Forget the key").click()
        player.button("Save and test").click()
        expect(page.locator(".lo-message")).to_contain_text("answered")
        assert KEY not in str(second.requests[0].headers)

    kept = [path.read_bytes() for path in (site.log, *site.folder.glob("saves.db*"))]
    assert not any(KEY.encode() in data for data in (*player.frames, *kept))
