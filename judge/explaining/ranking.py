"""Ranks the lines of a solution by the evidence against them."""

import re
from math import log1p

from judge.explaining.evidence import Evidence, Outcome, Standing
from judge.model.display import count
from judge.model.explanation import Suspect

_MAX_SUSPECTS = 5
_HOT_SHARE = 0.1
_ENOUGH_PASSING = 5
_STRONG_SHARE = 0.5  # An edit that mends fewer of the failing inputs may do so by chance.

# The weights here and in `_score` were fitted to real wrong submissions, and then rounded. Those of
# a fix, of the time and of the last line were chosen.
_LOOKS = [
    (re.compile(r"\d{3}|\*\* ?\d|<< ?\d\d|\de\d"), 0.6),  # A bound, a modulus or infinity.
    (re.compile(r"^return\b"), 1.0),
    (re.compile(r"print|cout"), 0.5),
    (re.compile(r"input|stdin|cin\b|scanf|read"), -0.5),
]
_OPERATOR = re.compile(r"[-+*/%<>]+|[!=]=")


def suspects(evidence: Evidence) -> list[Suspect]:
    """Return the likeliest lines. That of a fix comes first."""
    shown = filter(None, [*evidence.time_shares, *evidence.mending, evidence.last_line])
    lines = sorted({*evidence.working_lines(), *shown})
    scores = {line: _score(evidence, line, rank / len(lines)) for rank, line in enumerate(lines)}
    likeliest = sorted(lines, key=lambda line: -scores[line])[:_MAX_SUSPECTS]
    return [Suspect(line, _reason(evidence, line)) for line in likeliest]


def is_weak(evidence: Evidence, line: int) -> bool:
    """Return whether little but its looks speaks against the line."""
    is_shown = line == evidence.last_line or evidence.time_shares.get(line, 0) >= _HOT_SHARE
    best = _best_edit(evidence, line)
    return not is_shown and (best is None or _merit(evidence, best) < _STRONG_SHARE)


def _score(evidence: Evidence, line: int, position: float) -> float:
    """`position` is the share of the working lines that come before it."""
    text, edits = evidence.solution.line(line), evidence.mending.get(line, [])
    standing = max((each.standing for each in edits), default=Standing.TRIED)
    failing, passing = evidence.shares(line)
    return (
        100 * (standing is Standing.FIX)
        + 0.9 * (standing >= Standing.REFUTED)
        + 0.8 * (standing >= Standing.PASSES_THE_SAMPLE)
        + 2.3 * max((_merit(evidence, each) for each in edits), default=0)
        + 1.2 * any(all(each.kept) for each in edits)
        + 1.7 * (failing == 1)
        - 0.5 * passing
        + 10 * evidence.time_shares.get(line, 0)
        + (4 if evidence.is_overflow else 0.5) * (line == evidence.last_line)
        + 1.7 * position
        + 1.1 * log1p(len(_OPERATOR.findall(text)))
        + sum(weight for look, weight in _LOOKS if look.search(text))
    )


def _merit(evidence: Evidence, outcome: Outcome) -> float:
    """Return up to 1, for an edit that mends every failing input and breaks no passing one."""
    kept = sum(outcome.kept) / len(outcome.kept) if outcome.kept else 1
    return sum(outcome.mended) / evidence.failing_count * kept**3


def _best_edit(evidence: Evidence, line: int) -> Outcome | None:
    edits = evidence.mending.get(line, [])
    return max(edits, key=lambda e: (e.standing, _merit(evidence, e), e.edit.weight), default=None)


def _reason(evidence: Evidence, line: int) -> str:
    reasons = []
    if (share := evidence.time_shares.get(line, 0)) >= _HOT_SHARE:
        reasons.append(f"it takes {share:.0%} of the time")
    elif line == evidence.last_line and evidence.is_overflow:
        reasons.append("a number overflows here")
    elif line == evidence.last_line:
        reasons.append("the run ends here")
    if best := _best_edit(evidence, line):
        reasons.append(_about_an_edit(evidence, best))
    failing, passing = evidence.shares(line)
    if len(evidence.passing) >= _ENOUGH_PASSING and failing == 1 and passing < _STRONG_SHARE:
        reasons.append(f"all the failing inputs run it, and {passing:.0%} of the passing ones")
    tried = sum(each.edit.line == line for each in evidence.outcomes)
    fallback = f"none of {count(tried, 'edit')} of it helps" if tried else "no edit of it was tried"
    return "; ".join(reasons) or fallback


def _about_an_edit(evidence: Evidence, outcome: Outcome) -> str:
    if outcome.standing is Standing.FIX:
        return "an edit of it is a fix"
    if outcome.standing is Standing.PASSES_ALL:
        return "an edit of it passes all the inputs tried, but is not proved on fresh ones"
    if outcome.standing is Standing.REFUTED:
        return (
            f"an edit of it passes the small inputs, but gets {outcome.refuted_by} in a whole run"
        )
    mends = f"an edit of it mends {sum(outcome.mended)} of "
    mends += count(evidence.failing_count, "failing input")
    if outcome.standing is Standing.PASSES_THE_SAMPLE:
        return f"{mends}, but fails another"
    broken = f"{outcome.kept.count(False)} of {count(len(outcome.kept), 'passing one')}"
    return f"{mends}, and breaks {broken}" if outcome.kept else mends
