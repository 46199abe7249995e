"""The hash tables of C++ that a hacker can slow down."""

import re
from functools import partial
from pathlib import Path

from judge.inputs.hostile_keys import in_one_bucket
from judge.languages.cache import cached
from judge.languages.tool_process import run_tool
from judge.model.language import WeakSpot

_REMEDY = "give it a hash that mixes in a random number, or use map, set or a sorted vector"
_PROBE = """
#include <cstdio>
#include <unordered_set>
int main() {
    std::unordered_set<int> keys;
    for (int key = 0; key < 1 << 20; key++) {
        auto before = keys.bucket_count();
        keys.insert(key);
        if (keys.bucket_count() != before) std::printf("%zu ", keys.bucket_count());
    }
}
"""


def weak_spots_in(text: str, compiler: list[str], version: str) -> list[WeakSpot]:
    """`compiler` is its command, with the flags that choose a library."""

    def keys(count: int, low: int, high: int) -> list[int]:
        return in_one_bucket(_bucket_counts(compiler, version), count, low, high)

    spots = []
    if table := re.search(r"\bunordered_(?:multi)?(?:map|set)\s*<", text):
        spots.append(WeakSpot(f"keys that collide in {table[0].rstrip('< ')}", _REMEDY, keys))
    if re.search(r"\bgp_hash_table\s*<", text):
        by_mask = partial(in_one_bucket, [2**bits for bits in range(8, 21, 2)])
        spots.append(WeakSpot("keys that collide in gp_hash_table", _REMEDY, by_mask))
    return spots


def _bucket_counts(compiler: list[str], version: str) -> list[int]:
    """Ask the library at hand which sizes a table grows through. If it cannot tell, return none."""

    def ask(folder: Path) -> None:
        (folder / "probe.cpp").write_text(_PROBE)
        status, output = run_tool([*compiler, "probe.cpp", "-o", "probe"], folder)
        if not status:
            status, output = run_tool([folder / "probe"], folder)
        (folder / "counts").write_text("" if status else output)

    return list(
        map(int, (cached([*compiler, version, _PROBE], ask) / "counts").read_text().split())
    )
