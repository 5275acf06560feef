"""Standard input and output, whatever their encoding and whoever is at the other end."""

import codecs
import io
import locale
import sys
import unicodedata
from collections.abc import Iterator
from contextlib import suppress

_NEAREST = {"‘": "'", "’": "'", "“": '"', "”": '"', "–": "-", "—": "--", "−": "-", "·": "|", "─": "-"}


def _approximate(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    character = error.object[error.start]
    unaccented = unicodedata.normalize("NFKD", character).encode("ascii", "ignore").decode()
    return _NEAREST.get(character, unaccented or "?"), error.start + 1


def prepare() -> None:
    """From here on, a character that the terminal lacks is shown as the nearest one that it has."""
    codecs.register_error("approximate", _approximate)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="approximate")


def say(line: str) -> None:
    print(line, flush=True)


def warn(message: str) -> None:
    shown = "".join(it for it in message if it == "\n" or it.isprintable())
    if sys.stderr:
        with suppress(OSError):
            print(shown, file=sys.stderr, flush=True)


def write_document(text: str) -> None:
    """A file or pipe gets UTF-8, whatever the locale."""
    if isinstance(sys.stdout, io.TextIOWrapper) and not sys.stdout.isatty():
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")
    print(text, end="", flush=True)


def is_interactive() -> bool:
    return bool(sys.stdin and sys.stdout and sys.stdin.isatty() and sys.stdout.isatty())


def input_lines() -> Iterator[str]:
    """Each non-blank line of standard input as soon as it arrives, without its line ending."""
    for line in _decoded_lines():
        line = line.removeprefix("\ufeff").rstrip("\r\n")
        if line.strip():
            yield line


def typed_lines(prompt: str) -> Iterator[str]:
    """Each non-blank line typed at a terminal, with line editing, until Ctrl-D or Ctrl-C."""
    with suppress(ImportError):
        import readline  # noqa: F401  (importing it is what gives `input` its editing and history)
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
    while True:
        try:
            line = input(prompt)
        except (EOFError, KeyboardInterrupt):
            say("")
            return
        if line.strip():
            yield line


def _decoded_lines() -> Iterator[str]:
    if sys.stdin is None:
        return
    source = sys.stdin.buffer
    if isinstance(source, io.BufferedReader):
        if source.peek(2).startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):  # as PowerShell writes
            yield from io.TextIOWrapper(source, "utf-16", errors="replace", newline="\n")
            return
    for line in source:
        try:
            text = line.decode()
        except UnicodeDecodeError:
            text = line.decode(locale.getencoding(), errors="replace")
        yield text
