"""Fits a power of the size to measurements, or says why none fits."""

from collections.abc import Sequence
from math import exp, log, sqrt
from statistics import fmean, linear_regression

from judge.model.profile import Fit, Point

MIN_S = 0.00025  # Below this, a fresh process's page faults outweigh the solution.
WANTED_POINTS = 6

_MIN_TOP_S = 0.001  # The longest run must take this long for a fit to mean anything.
_MIN_MB = 0.5
_MIN_TOP_MB = 3.0  # Memory must grow by this much for a fit to mean anything.
_MIN_POINTS = 4
_MAX_SCATTER = 0.25
_TIGHT_SCATTER = 0.07
_STEEP = 3.5
_BEND = 0.12  # Noise alone seldom makes two exponents differ by more.
# Each description is for the exponents below its key.
_MEANINGS = {
    0.3: "about constant",
    0.7: "less than linear",
    1.35: "about linear",
    1.7: "between linear and quadratic",
    2.35: "about quadratic",
    2.7: "between quadratic and cubic",
    _STEEP: "about cubic",
}


def fit_time(points: Sequence[Point]) -> Fit:
    if points and max(point.cpu_s for point in points) < _MIN_TOP_S:
        return Fit(f"too quick to tell: every run took under {_MIN_TOP_S * 1000:g} ms")
    return _fit(_times(points))


def is_bending_up(points: Sequence[Point]) -> bool:
    """Return whether the time grows ever faster, as where n^2 overtakes n."""
    return _is_steeper(*_lines(_times(points)))


def _times(points: Sequence[Point]) -> list[tuple[int, float]]:
    fixed = min([MIN_S / 2, *(point.cpu_s for point in points)])  # Any call costs this much.
    return [(point.size, point.cpu_s - fixed) for point in points if point.cpu_s >= MIN_S]


def fit_memory(points: Sequence[Point]) -> Fit:
    added = [(point.size, point.memory_mb - points[0].memory_mb) for point in points]
    if added and max(amount for _, amount in added) < _MIN_TOP_MB:
        return Fit(f"too little to tell: it grew by under {_MIN_TOP_MB:g} MB")
    return _fit([(size, amount) for size, amount in added if amount >= _MIN_MB])


def _fit(measured: list[tuple[int, float]]) -> Fit:
    """Fit the largest sizes only, since lower-order terms bend the curve at small ones."""
    fit, last = _lines(measured)
    return last if _is_steeper(fit, last) or (fit.exponent is None and is_steep(last)) else fit


def _lines(measured: list[tuple[int, float]]) -> tuple[Fit, Fit]:
    """Return the line through the largest sizes, and that through the very largest of those."""
    return _line(measured[-WANTED_POINTS:]), _line(measured[-_MIN_POINTS:])


def _is_steeper(fit: Fit, last: Fit) -> bool:
    if fit.exponent is None or last.exponent is None:
        return False
    return last.exponent > fit.exponent + _BEND


def _line(top: list[tuple[int, float]]) -> Fit:
    """Fit a straight line to the sizes and amounts, on logarithmic axes."""
    if len(top) < _MIN_POINTS:
        return Fit(f"too few points to tell: {len(top)} could be measured, of {_MIN_POINTS}")
    sizes, amounts = ([log(point[axis]) for point in top] for axis in (0, 1))
    slope, intercept = linear_regression(sizes, amounts)
    residuals = [y - slope * x - intercept for x, y in zip(sizes, amounts, strict=True)]
    scatter = sqrt(fmean(residual**2 for residual in residuals))
    is_rising = amounts == sorted(amounts)
    # An exponential curve is no straight line here, but it is steep and rises at every step.
    if slope < -0.3 or (scatter > _MAX_SCATTER and not (slope > _STEEP and is_rising)):
        return Fit("too noisy to tell: the points lie on no steady curve", scatter=scatter)
    meaning = next(
        (words for bound, words in _MEANINGS.items() if slope < bound),
        "worse than cubic, perhaps exponential",
    )
    return Fit(meaning, max(slope, 0.0), top[-1][0], exp(intercept + slope * sizes[-1]), scatter)


def is_loose(fit: Fit) -> bool:
    """Return whether the points are so scattered that more runs may improve the fit."""
    return fit.scatter > _TIGHT_SCATTER and not is_steep(fit)


def is_steep(fit: Fit) -> bool:
    """Return whether the growth is worse than cubic."""
    return fit.exponent is not None and fit.exponent > _STEEP
