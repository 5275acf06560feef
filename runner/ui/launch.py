"""Serves the page on loopback, from any directory."""

import os
import socket
import threading
import time
import tomllib
import webbrowser
from collections.abc import Iterator, Mapping
from pathlib import Path

from runner.errors import LongOddsError

CONFIG = Path(__file__).parent / "config.toml"
_SCRIPT = Path(__file__).parent / "entry" / "longodds_page.py"
_HOST = "127.0.0.1"
_USUAL_PORTS = range(8501, 8521)


def serve(port: int | None, open_browser: bool) -> None:
    """Run until interrupted. With no port, take the first free one from 8501."""
    port = _claim(port)

    from streamlit import net_util  # slow to import
    from streamlit.web import bootstrap

    # To vet a foreign page's origin, Streamlit would ask an outside service for this machine's address.
    net_util.get_external_ip = net_util.get_internal_ip = lambda: None  # type: ignore[assignment]
    options = dict(_flattened(tomllib.loads(CONFIG.read_text(encoding="utf-8")))) | {
        "server.port": port,
        "server.headless": True,
        "server.baseUrlPath": "",
        "global.developmentMode": False,
        "logger.hideWelcomeMessage": True,
        "logger.level": "error",
    }
    bootstrap.load_config_options(options)
    threading.Thread(target=_announce, args=(port, open_browser), daemon=True).start()
    bootstrap.run(str(_SCRIPT), False, [], options)


def _flattened(table: Mapping[str, object], prefix: str = "") -> Iterator[tuple[str, object]]:
    for name, value in table.items():
        if isinstance(value, dict):
            yield from _flattened(value, f"{prefix}{name}.")
        else:
            yield prefix + name, value


def _claim(wanted: int | None) -> int:
    if wanted is not None and not 0 <= wanted <= 65535:
        raise LongOddsError("A port is a number from 1 to 65535.")
    reason = None
    for port in (*_USUAL_PORTS, 0) if wanted is None else (wanted,):
        with socket.socket() as probe:
            if os.name != "nt":  # on Windows this would share a port that is in use
                probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            try:
                probe.bind((_HOST, port))
            except OSError as error:
                reason = error.strerror
            else:
                return int(probe.getsockname()[1])
    raise LongOddsError(
        f"Port {wanted or _USUAL_PORTS[0]} can't be used ({reason}). Choose another with --port."
    )


def _announce(port: int, open_browser: bool) -> None:
    while True:
        with socket.socket() as probe:
            if probe.connect_ex((_HOST, port)) == 0:
                break
        time.sleep(0.05)
    url = f"http://{_HOST}:{port}"
    print(f"Long Odds is at {url}\nPress Ctrl+C to stop.", flush=True)
    if open_browser:
        webbrowser.open(url)
