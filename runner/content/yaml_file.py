"""Reads one YAML file within the limits, with errors that name the file and line."""

import codecs
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.error import MarkedYAMLError, YAMLError

from runner.errors import LongOddsError

MAX_BYTES = 20 * 1024 * 1024
MAX_DEPTH = 50


def read_mapping(path: Path) -> dict[str, Any]:
    try:
        data = YAML(typ="safe", pure=True).load(_text(path))
    except MarkedYAMLError as error:
        line = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
        raise LongOddsError(f"{path}{line}: {error.problem}.") from None
    except RecursionError:
        raise LongOddsError(f"{path} nests deeper than the limit of {MAX_DEPTH}.") from None
    except (YAMLError, ValueError, TypeError) as error:
        raise LongOddsError(f"{path} is not readable YAML: {error}") from None
    if data is None:
        return {}
    if not isinstance(data, dict):
        raise LongOddsError(f"{path} should hold `name: value` lines at its top level.")
    _check_size(path, data)
    return data


def line_of(path: Path, keys: tuple[str | int, ...]) -> int:
    """The line of the deepest of `keys` that the file has."""
    node: Any = YAML().load(_text(path))
    line = 0
    for key in keys:
        try:
            line = (node.lc.key(key) if isinstance(key, str) else node.lc.item(key))[0]
            node = node[key]
        except (AttributeError, LookupError, TypeError):
            break
    return line + 1


def _text(path: Path) -> str:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise LongOddsError(f"{path} is over the limit of 20 MB.")
        raw = path.read_bytes()
    except OSError as error:
        raise LongOddsError(f"{path} can't be read: {error.strerror}.") from None
    if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return raw.decode("utf-16")
    try:
        return raw.decode("utf-8-sig")
    except UnicodeDecodeError:
        return raw.decode("cp1252")


def _check_size(path: Path, data: object) -> None:
    """Aliases can make a small file huge or endless, so measure it as expanded."""
    sizes: dict[tuple[int, int], int] = {}

    def size(value: object, depth: int) -> int:
        if not isinstance(value, dict | list):
            return len(value) + 1 if isinstance(value, str) else 4
        if depth > MAX_DEPTH:
            raise LongOddsError(f"{path} nests deeper than the limit of {MAX_DEPTH}.")
        if (id(value), depth) not in sizes:
            items = [*value, *value.values()] if isinstance(value, dict) else value
            sizes[id(value), depth] = 2 + sum(size(item, depth + 1) for item in items)
        return sizes[id(value), depth]

    if size(data, 1) > MAX_BYTES:
        raise LongOddsError(f"{path} is over the limit of 20 MB once its aliases are expanded.")
