"""Arguments and answers: plain JSON data, and their short form for messages."""

import json
from typing import Any, TypeAlias

from judge.model.text import TextFile, excerpt, size_of

Value: TypeAlias = Any
Input: TypeAlias = dict[str, Value]  # the arguments by name, in the signature's order


def show(value: Value, width: int = 120) -> str:
    """The value in LeetCode's notation, with the middle left out if it is too wide."""
    value = excerpt(value) if isinstance(value, TextFile) else value
    text = json.dumps(value, separators=(",", ":"), ensure_ascii=False, default=repr)
    if len(text) <= width:
        return text
    if isinstance(value, list):
        head, tail = text[: width * 3 // 4], text[-(width // 4) :]
        head, tail = head[: head.rfind(",") + 1] or head, tail[tail.find(",") + 1 :]
        return f"{head} ... {tail} ({count(len(value), 'item')})"
    size = f" ({count(len(value), 'character')})" if isinstance(value, str) else ""
    return shorten(text, width) + size


def shorten(text: str, width: int = 60) -> str:
    if len(text) <= width:
        return text
    return f"{text[: width * 3 // 4]} ... {text[-(width // 4) :]}"


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def magnitude(value: Value) -> float:
    """The largest number in it, without its sign."""
    if isinstance(value, dict | list):
        return max(map(magnitude, value.values() if isinstance(value, dict) else value), default=0)
    return abs(value) if isinstance(value, int | float) else 0


def volume(value: Value) -> int:
    """How many numbers and letters it holds."""
    if isinstance(value, dict):
        return sum(map(volume, value.values()))
    if isinstance(value, list):
        return sum(map(volume, value))
    return size_of(value) if isinstance(value, str | TextFile) else 1
