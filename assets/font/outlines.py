"""Turns a shape into the points that the game reads, with its corners rounded if wanted."""

import math

from pathops import Path, PathVerb

# Fonts have 1,000 units to the em, and the game's files 500 steps.
UNITS_PER_STEP = 2
# In font units. About half of a bold ideograph's stroke, so that strokes end in half circles.
CORNER_RADIUS = 62
# A lesser change of direction is not a corner. In radians.
LEAST_TURN = 0.5

# A line's two ends, or a quadratic curve's three points. Each is x + yj.
Segment = tuple[complex, ...]
# Contours of x and y in steps, and whether the point is on the curve.
Outline = tuple[tuple[tuple[int, int, bool], ...], ...]


def steps(font_units: float) -> int:
    return round(font_units / UNITS_PER_STEP)


def outline_of(path: Path, rounded: bool = False) -> Outline:
    # Overlapping contours would leave seams in a distance field.
    path.simplify(clockwise=True)
    contours = (_points(_round_corners(contour) if rounded else contour) for contour in _contours(path))
    return tuple(contour for contour in contours if len(contour) > 2)


def _contours(path: Path) -> list[list[Segment]]:
    contours: list[list[Segment]] = []
    start = pen = 0j
    for verb, pairs in path:
        points = [start] if verb == PathVerb.CLOSE else [complex(*pair) for pair in pairs]
        if verb == PathVerb.MOVE:
            contours.append([])
            start = points[0]
        elif points[-1] != pen:
            # A control point on an end gives no direction.
            is_line = points[0] in (pen, points[-1])
            contours[-1].append((pen, points[-1]) if is_line else (pen, *points))
        pen = points[-1]
    return contours


def _part(segment: Segment, start: float, end: float) -> Segment:
    """The stretch of a segment between two shares of its length."""

    def along(first: complex, second: complex, share: float) -> complex:
        return first + (second - first) * share

    if len(segment) == 2:
        return along(segment[0], segment[1], start), along(segment[0], segment[1], end)
    a, b, c = segment
    return tuple(along(along(a, b, s), along(b, c, s), t) for s, t in [(start, start), (start, end), (end, end)])


def _round_corners(contour: list[Segment]) -> list[Segment]:
    """Cuts each outward corner back along both its sides, and joins them by a curve."""

    def is_corner(before: Segment, after: Segment) -> bool:
        turn = (after[1] - after[0]) / (before[-1] - before[-2])
        return math.atan2(turn.imag, turn.real) < -LEAST_TURN

    begins_at_corner = [is_corner(contour[index - 1], segment) for index, segment in enumerate(contour)]
    parts = []
    for index, segment in enumerate(contour):
        cuts_start = begins_at_corner[index]
        cuts_end = begins_at_corner[(index + 1) % len(contour)]
        share = min(CORNER_RADIUS / abs(segment[-1] - segment[0]), 0.5 if cuts_start and cuts_end else 1)
        parts.append(_part(segment, share * cuts_start, 1 - share * cuts_end))
    rounded: list[Segment] = []
    for index, part in enumerate(parts):
        if begins_at_corner[index]:
            rounded.append((parts[index - 1][-1], contour[index][0], part[0]))
        if abs(part[-1] - part[0]) > 1:
            rounded.append(part)
    return rounded


def _points(contour: list[Segment]) -> tuple[tuple[int, int, bool], ...]:
    """As in TrueType, a point midway between two control points is left unwritten."""
    points = []
    for index, segment in enumerate(contour):
        before = contour[index - 1]
        is_implied = len(before) == len(segment) == 3 and abs((before[1] + segment[1]) / 2 - segment[0]) < 1.5
        if not is_implied:
            points.append((segment[0], True))
        if len(segment) == 3:
            points.append((segment[1], False))
    return tuple((steps(point.real), steps(point.imag), is_on_curve) for point, is_on_curve in points)
