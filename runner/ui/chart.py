"""The map of known places. It is laid out in plain HTML, because `st.html` strips SVG."""

import math
from collections.abc import Iterable, Sequence

from runner.core.views import MapPath, MapPlace
from runner.core.words import bare, capital
from runner.ui.markup import Html, tag

# In pixels.
_WIDTH = 296
_NARROWEST, _WIDEST = 58, 98  # a column
_ROW = 64
_ABOVE, _BELOW = 22, 44

Point = tuple[float, float]


def chart(places: Sequence[MapPlace], paths: Sequence[MapPath]) -> Html:
    columns, rows = _ranks(it.x for it in places), _ranks(it.y for it in places)
    column = min(_WIDEST, max(_NARROWEST, _WIDTH // max(1, len(columns))))
    points = {it.id: ((columns[it.x] + 0.5) * column, _ABOVE + rows[it.y] * _ROW) for it in places}
    barred: dict[tuple[str, str], bool] = {}
    for path in paths:
        if path.start in points and path.end in points:
            ends = (min(path.start, path.end), max(path.start, path.end))
            barred[ends] = barred.get(ends, False) or path.barred
    size = f"width:{column * len(columns)}px;height:{_ABOVE + _ROW * (len(rows) - 1) + _BELOW}px"
    key = (
        ("here", "You"),
        ("visited", "Seen"),
        ("unvisited", "Not yet"),
        ("wild", "Wild"),
        ("barred", "Barred"),
    )
    return tag(
        ".map",
        tag(
            ".ground",
            tag(
                ".plot",
                (_path(points[one], points[other], shut) for (one, other), shut in barred.items()),
                (_place(it, points[it.id], column) for it in places),
                style=size,
            ),
        ),
        tag(".key", (tag(f"span.{look}", tag("i.dot"), name) for look, name in key), aria_hidden="true"),
    )


def _ranks(values: Iterable[float]) -> dict[float, int]:
    """Only the order of coordinates counts, so that an author's scale never crowds the labels."""
    return {value: rank for rank, value in enumerate(sorted(set(values)))}


def _path(one: Point, other: Point, barred: bool) -> Html:
    (x, y), (to_x, to_y) = sorted((one, other), key=lambda point: point[1])
    length, angle = math.hypot(to_x - x, to_y - y), math.atan2(to_y - y, to_x - x)
    return tag(
        f".path{'.barred' * barred}{'.flat' * (y == to_y)}",
        style=f"left:{x:.0f}px;top:{y:.0f}px;width:{length:.0f}px;transform:rotate({angle:.3f}rad)",
    )


def _place(place: MapPlace, at: Point, width: int) -> Html:
    look = "here" if place.here else "visited" if place.visited else "unvisited"
    return tag(
        f".place.{look}{'.wild' * place.wild}",
        tag("i.dot"),
        tag("span", capital(bare(place.name))),
        style=f"left:{at[0] - width / 2:.0f}px;top:{at[1]:.0f}px;width:{width}px",
        title=capital(place.name) + ", wild country" * place.wild,
        aria_current="location" * place.here,
    )
