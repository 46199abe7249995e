"""Exit statuses."""

from enum import IntEnum


class Status(IntEnum):
    AS_EXPECTED = 0
    UNEXPECTED = 1
    BAD_INPUT = 2
    JUDGE_FAILED = 3
    INTERRUPTED = 130
