"""Draws small, legal inputs from a problem's hypothesis strategy."""

import tempfile
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from judge.discovery.plugins import describe
from judge.features.rules import Rules
from judge.model.errors import JudgeError
from judge.model.values import Input


def generate(rules: Rules, count: int, seed: int) -> list[Input]:
    """The same inputs for the same seed. Fewer than `count` if the strategy runs out."""
    hook = rules.hooks.judge_inputs
    if not count or not hook.get_hookimpls():
        return []
    import hypothesis  # slow to import, and not always needed

    inputs: dict[str, Input] = {}

    class Enough(BaseException):
        pass

    def keep(made: object) -> None:
        input = rules.adopt(made, "judge_inputs")
        hypothesis.assume(rules.breach(input) is None)
        inputs.setdefault(repr(input), input)
        if len(inputs) == count:
            raise Enough

    settings = hypothesis.settings(
        max_examples=3 * count,  # different choices often make the same input
        phases=[hypothesis.Phase.generate],
        database=None,
        deadline=None,
        derandomize=False,
        report_multiple_bugs=False,
        suppress_health_check=list(hypothesis.HealthCheck),
        verbosity=hypothesis.Verbosity.quiet,
    )
    with _undisturbed():
        if (strategy := hook(problem=rules.problem)) is None:
            return []
        try:
            given: Callable[[Callable[..., None]], Callable[[], None]] = hypothesis.given(strategy)
            hypothesis.seed(seed)(settings(given(keep)))()
        except Enough:
            pass
        except hypothesis.errors.Unsatisfiable:
            raise JudgeError("judge_inputs gives no input that meets the constraints") from None
        except Exception as error:
            raise JudgeError(f"generating inputs failed: {describe(error)}") from error
    return list(inputs.values())


@contextmanager
def _undisturbed() -> Iterator[None]:
    """Keep hypothesis out of the user's folder, and its choices a matter of the seed alone."""
    from hypothesis.configuration import set_hypothesis_home_dir
    from hypothesis.internal.conjecture import providers

    # It mixes in the literals of every loaded module outside site-packages, so the inputs would
    # differ with the kind of install and with what was imported before. There is no setting.
    internals = vars(providers)
    original = internals.get("_get_local_constants")
    internals["_get_local_constants"] = internals.get("Constants")
    try:
        with tempfile.TemporaryDirectory() as home, warnings.catch_warnings(action="ignore"):
            set_hypothesis_home_dir(home)
            yield
    finally:
        set_hypothesis_home_dir(None)
        internals["_get_local_constants"] = original
