"""The game's one-colour icons, drawn on a grid of 24 with y down."""

import math

from pathops import LineCap, LineJoin, Path, PathOp, op

Point = tuple[float, float]

GRID = 24.0
# Outlines are worked at the size of an em, because Skia's tolerances are absolute.
SCALE = 1000.0 / GRID
CURVE_TOLERANCE = 1.0


def _place(x: float, y: float) -> Point:
    """From the grid to font units: centred on the origin, y up."""
    return (x - GRID / 2) * SCALE, (GRID / 2 - y) * SCALE


def _polyline(points: tuple[Point, ...]) -> Path:
    path = Path()
    path.moveTo(*_place(*points[0]))
    for point in points[1:]:
        path.lineTo(*_place(*point))
    return path


def _stroked(path: Path, width: float) -> Path:
    path.stroke(width * SCALE, LineCap.ROUND_CAP, LineJoin.ROUND_JOIN, 4.0)
    path.convertConicsToQuads(CURVE_TOLERANCE)
    path.simplify()
    return path


def _around(x: float, y: float, radius: float, degrees: float) -> Point:
    return x + radius * math.cos(math.radians(degrees)), y + radius * math.sin(math.radians(degrees))


def _curve(x: float, y: float, radius: float, start: float, end: float) -> Path:
    steps = math.ceil(abs(end - start) / 45)
    step = (end - start) / steps
    control_radius = radius / math.cos(math.radians(step / 2))
    path = Path()
    path.moveTo(*_place(*_around(x, y, radius, start)))
    for index in range(steps):
        control = _around(x, y, control_radius, start + (index + 0.5) * step)
        path.quadTo(*_place(*control), *_place(*_around(x, y, radius, start + (index + 1) * step)))
    return path


def union(first: Path, *others: Path) -> Path:
    for other in others:
        first = op(first, other, PathOp.UNION)
    return first


def cut(shape: Path, *holes: Path) -> Path:
    return op(shape, union(*holes), PathOp.DIFFERENCE)


def line(width: float, *points: Point) -> Path:
    return _stroked(_polyline(points), width)


def solid(rounding: float, *points: Point) -> Path:
    """A polygon, grown by `rounding` all round."""
    inside, edge = _polyline(points), _polyline(points)
    inside.close()
    edge.close()
    return union(inside, _stroked(edge, 2 * rounding))


def box(rounding: float, left: float, top: float, right: float, bottom: float) -> Path:
    left, top, right, bottom = left + rounding, top + rounding, right - rounding, bottom - rounding
    return solid(rounding, (left, top), (right, top), (right, bottom), (left, bottom))


def disc(x: float, y: float, radius: float) -> Path:
    path = _curve(x, y, radius, 0, 360)
    path.close()
    return path


def arc(width: float, x: float, y: float, radius: float, start: float, end: float) -> Path:
    return _stroked(_curve(x, y, radius, start, end), width)


def _gear() -> Path:
    corners = ((6.0, -17), (10.0, -7), (10.0, 7), (6.0, 17))
    teeth = (
        solid(1.1, *(_around(12, 12, radius, turn + lean) for radius, lean in corners))
        for turn in range(30, 390, 60)
    )
    return cut(union(disc(12, 12, 8.2), *teeth), disc(12, 12, 3.7))


def _hint() -> Path:
    bulb = union(disc(12, 8.6, 7.6), solid(1.2, (7.6, 11.8), (16.4, 11.8), (14.4, 16.6), (9.6, 16.6)))
    return union(cut(bulb, arc(1.7, 12, 8.6, 4.4, 190, 260)), line(3.2, (10.2, 21.2), (13.8, 21.2)))


def _redo() -> Path:
    return _undo().transform(-1, 0, 0, 1, 0, 0)


def _mirror() -> Path:
    halves = (solid(1.1, (12 + side * 4.4, 5), (12 + side * 10.4, 18.4), (12 + side * 4.4, 18.4)) for side in (-1, 1))
    return union(*halves, line(2, (12, 2), (12, 22)))


def _pencil() -> Path:
    body = solid(1.2, (3, 21), (4.2, 15.8), (16.8, 3.2), (20.8, 7.2), (8.2, 19.8))
    return cut(body, line(1.4, (12, 4), (20, 12)))


def _bin() -> Path:
    grooves = (line(1.7, (x, 12.6), (x, 18.6)) for x in (10, 14))
    can = cut(solid(1.4, (6, 10.6), (18, 10.6), (17, 21), (7, 21)), *grooves)
    return union(can, line(2.8, (4, 6), (20, 6)), line(2.8, (10, 3.6), (14, 3.6)))


def _undo() -> Path:
    return union(
        solid(1.3, (2.6, 8.6), (8.6, 3.2), (8.6, 14)),
        line(3.8, (8, 8.6), (14.4, 8.6)),
        arc(3.8, 14.4, 14.2, 5.6, -90, 90),
        line(3.8, (14.4, 19.8), (8.4, 19.8)),
    )


def _review() -> Path:
    graph = line(2.1, (6.2, 12.2), (8.8, 8.8), (11.2, 11.4), (13.9, 7.6))
    return union(cut(disc(10.1, 10.1, 9.3), disc(10.1, 10.1, 6.6)), line(4, (17, 17), (21, 21)), graph)


def _history() -> Path:
    return union(
        arc(3, 12.8, 12, 8.9, 195, 500),
        solid(0.9, (1.2, 8), (7.6, 9.6), (3.4, 13)),
        line(2.6, (12.8, 7.6), (12.8, 12.4), (16, 14.4)),
    )


def _eye() -> Path:
    lids = op(disc(12, 17, 12.6), disc(12, 7, 12.6), PathOp.INTERSECTION)
    return union(cut(lids, disc(12, 12, 5.2)), disc(12, 12, 3))


def _globe() -> Path:
    def lens(radius: float) -> Path:
        return op(disc(3.5, 12, radius), disc(20.5, 12, radius), PathOp.INTERSECTION)

    lines = union(cut(lens(13.8), lens(11.6)), line(2.2, (3, 12), (21, 12)))
    return union(cut(disc(12, 12, 11), disc(12, 12, 8.6)), op(lines, disc(12, 12, 10), PathOp.INTERSECTION))


def icons() -> list[Path]:
    """In the order of `Icon` in src/paint/text.rs."""
    return [
        union(box(1.9, 4.4, 3, 10.2, 21), box(1.9, 13.8, 3, 19.6, 21)),
        solid(2.2, (7.4, 4.6), (19.6, 12), (7.4, 19.4)),
        union(solid(2, (4.8, 5.6), (13.4, 12), (4.8, 18.4)), line(4, (19.4, 5.4), (19.4, 18.6))),
        line(4.2, (15, 4), (7, 12), (15, 20)),
        union(line(4, (5, 5), (19, 19)), line(4, (19, 5), (5, 19))),
        line(4.2, (3.6, 12.8), (9.4, 18.4), (20.4, 6)),
        _hint(),
        _gear(),
        union(
            arc(3.9, 12, 8, 4.8, 190, 420),
            line(3.9, (14.4, 12.16), (12, 13.6), (12, 14.6)),
            disc(12, 20.5, 2.4),
        ),
        union(
            line(2.3, (17.4, 5.2), (5.6, 12), (17.4, 18.8)),
            *(disc(x, y, 3.9) for x, y in ((17.4, 5.2), (5.6, 12), (17.4, 18.8))),
        ),
        cut(
            union(solid(1.5, (12, 3), (21.6, 11.6), (2.4, 11.6)), box(2, 4, 10, 20, 22)),
            box(1.6, 9.6, 14.4, 14.4, 26),
        ),
        _undo(),
        union(solid(2, (19.2, 5.6), (10.6, 12), (19.2, 18.4)), line(4, (4.6, 5.4), (4.6, 18.6))),
        _review(),
        _history(),
        _eye(),
        line(4.2, (4, 8.4), (12, 16.4), (20, 8.4)),
        union(line(4.2, (5.6, 4.6), (5.6, 13)), disc(5.6, 19.4, 2.5), line(4, (13.4, 5), (20.2, 12), (13.4, 19))),
        _redo(),
        union(line(4.2, (4, 12), (20, 12)), line(4.2, (12, 4), (12, 20))),
        line(4.2, (4, 12), (20, 12)),
        _mirror(),
        _pencil(),
        _bin(),
        union(arc(3.8, 12.4, 12.4, 8.2, 215, 520), solid(1.2, (2.6, 2.6), (2.6, 9.4), (9.4, 9.4))),
        _globe(),
    ]


def missing_glyph() -> Path:
    """The box that stands for a character which the typeface lacks."""
    return cut(box(2.4, 13.4, -4.8, 25, 12), box(0.6, 15.6, -2.6, 22.8, 9.8))
