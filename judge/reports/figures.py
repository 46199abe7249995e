"""Puts amounts and growth into words, for both the terminal and the page."""

from judge.model.limits import Limits
from judge.model.profile import Fit, Growth
from judge.profiling.fitting import is_steep

_UNITS = {"years": 365 * 86_400, "days": 86_400, "hours": 3600, "minutes": 60}
_MAX_SHOWN_S = 1000 * _UNITS["years"]


def seconds(amount: float) -> str:
    """Return a time in the unit that suits it."""
    if amount > _MAX_SHOWN_S:
        return "1,000 years"
    for unit, length in _UNITS.items():
        if amount >= 2 * length:
            return f"{amount / length:.0f} {unit}"
    if amount >= 0.9995:
        return f"{amount:.3g} s"
    if amount >= 0.01:
        return f"{amount * 1000:.0f} ms"
    if amount >= 0.001:
        return f"{amount * 1000:.1f} ms"
    return f"{amount * 1000:.2f} ms"


def megabytes(amount: float) -> str:
    return f"{amount:,.1f} MB"


def curve(fit: Fit) -> str:
    """Describe the fit in words, with its exponent if it has one."""
    if fit.exponent is None:
        return fit.meaning
    return f"{fit.meaning} (exponent {fit.exponent:.2f})"


def growth_facts(growth: Growth, limits: Limits) -> list[tuple[str, str]]:
    """Return the label and the text of each line that describes the growth."""
    if not growth.size_name:
        return [("time", growth.time.meaning)]
    facts = [
        ("size", f"{growth.size_name}; on {growth.source}"),
        ("time", curve(growth.time)),
        ("memory", curve(growth.memory)),
    ]
    if growth.stop_reason:
        facts.append(("note", growth.stop_reason))
    if (cpu_s := growth.predicted_s) is not None:
        facts.append(("largest", _prediction(growth, cpu_s, limits.cpu_s)))
    if growth.is_disproved:
        facts.append(("largest", f"size {growth.largest:,} was tried, and is accepted"))
    if growth.harder_case:
        facts.append(("but", f"'{growth.harder_case}' took far longer than that"))
    return facts


def _prediction(growth: Growth, cpu_s: float, limit: float) -> str:
    """Say how long the largest input takes, and what to do if that is over the limit."""
    if growth.points[-1].size >= growth.largest:
        verb = "takes"
    elif is_steep(growth.time) or cpu_s > _MAX_SHOWN_S:
        verb = "would take at least"
    else:
        verb = "would take about"
    ratio = cpu_s / limit
    comparison = f"{_ratio_in_words(ratio)} the {limit:g} s limit"
    text = f"size {growth.largest:,} {verb} {seconds(cpu_s)}, {comparison}"
    if ratio > 10 or (ratio > 1 and is_steep(growth.time)):
        return f"{text}: it needs another algorithm"
    return f"{text}: a tweak may be enough" if ratio > 1 else text


def _ratio_in_words(ratio: float) -> str:
    if ratio < 0.01:
        return "under 1% of"
    if ratio < 1:
        return f"{ratio:.0%} of"
    if ratio < 10:
        return f"{ratio:.1f} times"
    if ratio < 1000:
        return f"{ratio:.0f} times"
    return "far over"
