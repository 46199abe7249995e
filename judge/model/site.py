"""The sites whose habits change a verdict."""

from enum import StrEnum


class Site(StrEnum):
    LEETCODE = "leetcode"
    CODEFORCES = "codeforces"
    ATCODER = "atcoder"
    CSES = "cses"
    KATTIS = "kattis"

    @property
    def has_hackers(self) -> bool:
        """Whether its users add tests that are aimed at other people's solutions."""
        return self in (Site.CODEFORCES, Site.CSES)
