"""The hash tables of Python, which a hacker can slow down, since an integer is its own hash."""

import re
from functools import partial

from judge.inputs.hostile_keys import along_one_probe
from judge.model.language import WeakSpot

_REMEDY = "XOR each key with one random number, or use strings as the keys"
_LINEAR_PROBES = 9
# A brace may also be in a text, which costs only a run that passes.
_DICT = re.compile(r"\b(?:dict|defaultdict|Counter|OrderedDict)\b|\{\s*\}|\{[^{}]{1,80}:")
_SET = re.compile(r"\b(?:frozen)?set\b|[=(] ?\{[^{}:]{1,200}\}")


def weak_spots_in(text: str, has_one_kind_of_table: bool = False) -> list[WeakSpot]:
    tables = [("dict", _DICT, 0), ("set", _SET, 0 if has_one_kind_of_table else _LINEAR_PROBES)]
    return [
        WeakSpot(f"keys that collide in a {name}", _REMEDY, partial(along_one_probe, probes))
        for name, sign, probes in tables
        if sign.search(text)
    ]
