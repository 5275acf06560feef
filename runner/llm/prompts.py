"""Fills in the prompt templates."""

from functools import cache

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from runner.paths import bundled


def render(name: str, /, **variables: object) -> str:
    """The template `prompts/<name>.j2`, filled in. Variables are data: nothing in them is ever evaluated."""
    return _environment().get_template(f"{name.removesuffix('.j2')}.j2").render(variables).strip()


@cache
def _environment() -> Environment:
    return Environment(
        loader=FileSystemLoader(bundled("prompts")),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
