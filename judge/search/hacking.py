"""Tries the inputs that a hacker would aim at the hash tables or the sort that a solution uses."""

from dataclasses import replace
from functools import partial
from random import Random

from judge.inputs.blueprints.blueprint import Blueprint, Pick
from judge.inputs.blueprints.crossing import columns_of
from judge.inputs.blueprints.sizing import sizer_of
from judge.inputs.domain import space_at
from judge.inputs.large import build_described
from judge.judging.spec import ProblemSpec
from judge.model.case import Case
from judge.model.data import Numbers
from judge.model.language import WeakSpot
from judge.model.result import CaseResult
from judge.model.verdict import Verdict
from judge.search.search import Search

_MIN_ITEMS = 10_000
# Where nobody hacks, it is enough to see it take this long, and this many times its slowest run.
_NOTED_S, _NOTED_FACTOR = 0.3, 4


def hack(search: Search) -> None:
    """Add a TLE to the search's findings if the site has hackers, and otherwise a note."""
    trial, large = search.findings.trial, search.large
    spec, site = trial.spec, trial.spec.problem.site
    is_hacked = bool(site and site.has_hackers)
    if not is_hacked:
        slowest_s = max((each.cpu_s for each in large.results), default=0)
        trial = trial.with_time_limit(max(_NOTED_S, _NOTED_FACTOR * slowest_s))
    if trial.limits.cpu_s > search.findings.trial.limits.cpu_s or not large.has_full_size:
        return
    for spot in trial.language.weak_spots(trial.solution) if spec.builds_from_constraints else ():
        case = _case(spec, spot, spot.numbers)
        if case is None or not search.findings.admits(case.input):
            continue
        search.show_step(case.name)
        attempt = trial.attempt(case)
        if attempt.verdict is not Verdict.TLE:
            continue
        # With other numbers in their place it must pass, or the table is not the cause.
        control = _case(spec, spot, partial(_relabelled, spot.numbers))
        if control is None or trial.attempt(control).verdict is not Verdict.AC:
            continue
        if is_hacked:
            large.results.append(CaseResult.of(attempt))
            run = replace(
                attempt.run, notes=(f"hackers on this site add such tests; {spot.remedy}",)
            )
            search.findings.take(replace(attempt, run=run), is_large=True)
        else:
            search.notes.append(
                f"it is many times slower on {spot.name}, which matters only on a site with "
                f"hackers, such as Codeforces; there, {spot.remedy}"
            )
        return


def _case(spec: ProblemSpec, spot: WeakSpot, numbers: Numbers) -> Case | None:
    """Return a legal input of full size in which the long lists of integers have these numbers."""
    domain, sizer = spec.domain, sizer_of(spec.domain)
    sizes = sizer.largest()
    count = sizer.volume(sizes)
    spaces = {place: space_at(place, domain.spaces) for place in columns_of(domain)}
    places = [
        place
        for place, space in spaces.items()
        if count >= _MIN_ITEMS and space.type.is_integer and not space.choices
        if spot.numbers(count, int(space.low), int(space.high))
    ]
    if not places:
        return None
    picks, given = dict.fromkeys(domain.spaces, Pick.MIDDLE), dict.fromkeys(places, numbers)
    large = build_described(domain, Blueprint(sizes, picks=picks, given=given), Random(0))
    if large is None or spec.plugin_violation(large.input):
        return None
    return Case(f"large input: {spot.name}", large.input, origin=spec.generated_origin)


def _relabelled(numbers: Numbers, count: int, low: int, high: int) -> list[int]:
    """Return random numbers that are equal where those are. As texts, they collide no more."""
    keys, rng = list(map(str, numbers(count, low, high))), Random(0)
    labels = {key: rng.randint(low, high) for key in dict.fromkeys(keys)}
    return [labels[key] for key in keys]
