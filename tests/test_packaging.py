"""Long Odds as a user installs it: with its locked dependencies, without the development ones."""

import json
import os
import shutil
import subprocess
import sys
import tarfile
import zipfile
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
SCRIPTS = "Scripts" if sys.platform == "win32" else "bin"


def need(present, reason):
    if not present:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(reason)


def uv(*arguments, **variables):
    """Run uv from its cache, and reach for the network only if something is not there."""
    for flags in (["--offline"], []):
        command = ["uv", *map(str, arguments), *flags]
        ran = subprocess.run(command, cwd=ROOT, env=os.environ | variables, capture_output=True, text=True)
        if ran.returncode == 0:
            return
    pytest.fail(ran.stderr)


@pytest.fixture(scope="module")
def environment(tmp_path_factory):
    need(shutil.which("uv"), "needs uv")
    folder = tmp_path_factory.mktemp("environment")
    only_dependencies = ("--frozen", "--no-dev", "--no-install-project")
    uv("sync", *only_dependencies, "--python", sys.executable, UV_PROJECT_ENVIRONMENT=str(folder))
    return folder


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    """The source archive, and the wheel that is built from it."""
    need(shutil.which("uv"), "needs uv")
    folder = tmp_path_factory.mktemp("dist")
    uv("build", "--python", sys.executable, "--out-dir", folder)
    return next(folder.glob("*.tar.gz")), next(folder.glob("*.whl"))


def assert_plays_once_installed(environment, source):
    uv("pip", "install", "--python", environment, "--no-deps", "--reinstall", source)
    variables = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
    ran = subprocess.run(
        [environment / SCRIPTS / "longodds", "play", "crossroads", "--campaign", "test", "--json"],
        input="/continue\n",
        env=variables | {"LONGODDS_READER": "grammar"},
        capture_output=True,
        text=True,
    )
    assert (ran.returncode, ran.stderr) == (0, "")
    record = json.loads(ran.stdout)
    assert (record["kind"], record["turn"]) == ("action", 1)


def files_under(*folders):
    found = (path for folder in folders for path in (ROOT / folder).rglob("*"))
    return {it.relative_to(ROOT).as_posix() for it in found if it.is_file() and "__pycache__" not in it.parts}


def test_the_wheel_plays_a_turn(environment, built):
    assert_plays_once_installed(environment, built[1])


def test_an_install_from_git_plays_a_turn(environment):
    need(shutil.which("git") and (ROOT / ".git").exists(), "needs a git checkout")
    commit = subprocess.check_output(["git", "rev-parse", "HEAD"], cwd=ROOT, text=True).strip()
    assert_plays_once_installed(environment, f"longodds @ git+{ROOT.as_uri()}@{commit}")


def test_the_wheel_holds_the_package_the_prompts_and_the_worlds(built):
    with zipfile.ZipFile(built[1]) as wheel:
        held = {name for name in wheel.namelist() if ".dist-info/" not in name}
    bundled = {f"runner/_bundled/{name}" for name in files_under("prompts", "world")}
    assert held == files_under("runner") | bundled


def test_the_source_archive_holds_the_tests_and_docs_and_nothing_private(built):
    with tarfile.open(built[0]) as archive:
        held = {name.partition("/")[2] for name in archive.getnames()}
    assert held >= {"LICENSE", "README.md", "uv.lock"} | files_under("docs", "tests")
    assert {name for name in held if name.startswith(".")} <= {".gitignore", ".streamlit/config.toml"}
