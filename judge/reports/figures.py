"""Amounts and growth in words, the same in the terminal and on the page."""

from judge.model.limits import Limits
from judge.model.profile import Fit, Growth
from judge.profiling.fitting import is_steep

_UNITS = {"years": 365 * 86_400, "days": 86_400, "hours": 3600, "minutes": 60}


def seconds(amount: float) -> str:
    if amount > 1000 * _UNITS["years"]:
        return "1,000 years"
    for unit, length in _UNITS.items():
        if amount >= 2 * length:
            return f"{amount / length:.0f} {unit}"
    if amount >= 0.9995:
        return f"{amount:.3g} s"
    return f"{amount * 1000:.{0 if amount >= 0.01 else 1 if amount >= 0.001 else 2}f} ms"


def megabytes(amount: float) -> str:
    return f"{amount:,.1f} MB"


def curve(fit: Fit) -> str:
    return fit.meaning + ("" if fit.exponent is None else f" (exponent {fit.exponent:.2f})")


def growth_facts(growth: Growth, limits: Limits) -> list[tuple[str, str]]:
    """Each with its label."""
    if not growth.counts:
        return [("time", growth.time.meaning)]
    facts = [
        ("size", f"{growth.counts}; on {growth.source}"),
        ("time", curve(growth.time)),
        ("memory", curve(growth.memory)),
    ]
    if growth.ending:
        facts.append(("note", growth.ending))
    if (cpu_s := growth.predicted_s) is not None:
        facts.append(("at most", _prediction(growth, cpu_s, limits.cpu_s)))
    if growth.harder_case:
        facts.append(("but", f"'{growth.harder_case}' is harder than {growth.source}"))
    return facts


def _prediction(growth: Growth, cpu_s: float, limit: float) -> str:
    is_measured = growth.points[-1].size >= growth.largest
    is_bound = is_steep(growth.time) or cpu_s > 1000 * _UNITS["years"]
    verb = "takes" if is_measured else f"would take {'at least' if is_bound else 'about'}"
    ratio = cpu_s / limit
    if ratio < 1:
        against = f"{ratio:.0%} of" if ratio >= 0.01 else "under 1% of"
    else:
        against = f"{ratio:.{1 if ratio < 10 else 0}f} times" if ratio < 1000 else "far over"
    said = f"size {growth.largest:,} {verb} {seconds(cpu_s)}, {against} the {limit:g} s limit"
    if ratio > 10 or (ratio > 1 and is_steep(growth.time)):
        return f"{said}: it needs another algorithm"
    return f"{said}: a tweak may be enough" if ratio > 1 else said
