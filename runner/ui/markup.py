"""The only two ways that text reaches the page: escaped in HTML, or as a literal in a widget's label."""

import html
import re
from collections.abc import Iterable


class Html(str):
    """Markup that `tag` built. Any other string is text."""


Child = str | Iterable["Child"] | None


def join(*children: Child) -> Html:
    def markup(child: Child) -> str:
        if isinstance(child, str):
            return child if isinstance(child, Html) else html.escape(child)
        return join(*child) if child else ""

    return Html("".join(map(markup, children)))


def tag(selector: str, *children: Child, **attributes: str) -> Html:
    """`tag("p.note", text, aria_label=...)`. With no element named, a div."""
    name, *classes = selector.split(".")
    named = {"class": " ".join(f"lo-{it}" for it in classes if it)} | attributes
    opening = "".join(f' {key.replace("_", "-")}="{html.escape(it)}"' for key, it in named.items() if it)
    return Html(f"<{name or 'div'}{opening}>{join(*children)}</{name or 'div'}>")


def paragraphs(text: str) -> Html:
    return join(tag("p", part.strip()) for part in re.split(r"\n\s*\n", text) if part.strip())


def literal(text: str) -> str:
    """Text for a label, which Streamlit reads as Markdown.

    Backslashes would not do: links, emoji and icons are found after they are removed. Nothing is found
    inside a code span, and the style sheet draws one as ordinary text.
    """
    text = " ".join(text.split()).replace(":material/", ":\u2060material/") or "…"
    fence = "`" * (max(map(len, re.findall(r"`+", text)), default=0) + 1)
    return f"{fence} {text} {fence}"


def shortened(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 1].rstrip() + "…"
