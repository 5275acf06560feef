"""How the page is served, and what it says when the database can't be used."""

import socket
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from playwright.sync_api import expect
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg

from runner.errors import LongOddsError
from runner.ui.launch import CONFIG, serve
from tests.ui.driver import Site

ROOT = Path(__file__).parents[2]


def assert_private(player):
    messages = [ForwardMsg.FromString(frame) for frame in player.frames]
    assert {it.new_session.config.gather_usage_stats for it in messages if it.HasField("new_session")} == {
        False
    }
    expect(player.page.get_by_text("Deploy")).to_have_count(0)
    if tables := list(Path("/proc/net").glob("tcp*")):
        rows = [line.split() for table in tables for line in table.read_text().splitlines()[1:]]
        port = f":{player.site.port:04X}"
        assert [row[1] for row in rows if row[1].endswith(port) and row[3] == "0A"] == [f"0100007F{port}"]


def set_version(site, expression):
    with closing(sqlite3.connect(site.database, isolation_level=None)) as database:
        database.execute(f"UPDATE alembic_version SET version_num = {expression}")


def test_both_ways_of_serving_use_the_same_settings():
    assert (ROOT / ".streamlit" / "config.toml").read_text() == CONFIG.read_text()


def test_a_port_in_use_is_refused():
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(LongOddsError, match="--port"):
        serve(taken.getsockname()[1], open_browser=False)


def test_the_launcher_keeps_to_loopback_and_sends_no_statistics(player):
    player.open()
    assert_private(player)


def test_streamlit_run_is_as_private_and_explains_a_database_it_cannot_use(visit, tmp_path):
    site, rubbish = Site(tmp_path), b"not a database" * 100
    site.database.write_bytes(rubbish)
    command = ("-m", "streamlit", "run", str(ROOT / "streamlit_app.py"), "--server.headless=true")
    with site.running(*command, f"--server.port={site.port}"):
        player = visit(site)
        player.open()
        assert_private(player)
        alert = player.page.get_by_role("alert")
        expect(alert).to_contain_text("is corrupt")
        assert site.database.read_bytes() == rubbish

        site.database.unlink()
        name = site.start()
        set_version(site, "'9999' || version_num")
        player.button("Try again").click()
        expect(alert).to_contain_text("a newer Long Odds")

        set_version(site, "substr(version_num, 5)")
        player.open(campaign=name)
        with closing(sqlite3.connect(site.database, isolation_level=None)) as other:
            other.execute("BEGIN IMMEDIATE")
            player.type("/continue")
        expect(player.asides).to_contain_text("is locked by another program")
        player.type("/continue")
        assert site.played(name) == ["/continue"]
