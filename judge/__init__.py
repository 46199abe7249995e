"""A local judge for competitive programming.

pytest imports this package in every project that has it installed, so each name loads on first use.
"""

from importlib import import_module

TYPE_CHECKING = False  # Importing `typing` would delay the command's readiness for Ctrl-C.

if TYPE_CHECKING:
    from judge.api import explain, run, stress
    from judge.hooks import hookimpl
    from judge.model.errors import InputError
    from judge.model.result import Result
    from judge.model.solution import Solution
    from judge.model.verdict import Verdict

__all__ = ["InputError", "Result", "Solution", "Verdict", "explain", "hookimpl", "run", "stress"]

_HOMES = {
    "InputError": "model.errors",
    "Result": "model.result",
    "Solution": "model.solution",
    "Verdict": "model.verdict",
    "hookimpl": "hooks",
    "explain": "api",
    "run": "api",
    "stress": "api",
}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'judge' has no attribute '{name}'")
    return getattr(import_module(f"judge.{_HOMES[name]}"), name)
