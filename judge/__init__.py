"""A local judge for competitive programming. Plugins import these two names."""

from judge.hooks import hookimpl
from judge.model.solution import Solution

__all__ = ["Solution", "hookimpl"]
