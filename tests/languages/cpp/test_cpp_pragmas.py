"""The header is precompiled under the file's own pragmas, and not before it is wanted twice."""

import pytest

from judge.languages.cpp.compiler import Compiler
from judge.languages.cpp.installation import Installation

OPTIMIZE = '#pragma GCC optimize("O3")\n'
INCLUDE = "#include <bits/stdc++.h>\n"


@pytest.mark.parametrize(
    ("head", "pragmas"),
    [
        (INCLUDE + OPTIMIZE, ""),
        ("// " + OPTIMIZE + INCLUDE, ""),
        ('#pragma comment(linker, "/stack:9")\n' + OPTIMIZE + INCLUDE, OPTIMIZE),
    ],
    ids=["below it", "in a comment", "above it"],
)
def test_the_second_process_precompiles_it(tmp_path, monkeypatch, needs, head, pragmas):
    needs("cpp")
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    built = []
    if Installation("g++").is_clang:  # Only GCC needs the pragmas in its header.
        pragmas = ""
    monkeypatch.setattr(Compiler, "_shared_part", lambda _, name, build: built.append(name))
    for expected in ([], [pragmas + "bits/stdc++.h"]):
        Compiler(Installation("g++"), [], tmp_path)._header_flags(head, has_runner=False)
        assert built == expected
