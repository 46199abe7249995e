from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from typical_problems import constrained

from judge.formats.signatures import parse_function
from judge.inputs.building import build
from judge.inputs.domain import Domain
from judge.inputs.mutation import any_move, mutate
from judge.inputs.shapes import Size


def problem_of(signature, *lines):
    return constrained(parse_function(signature), lines)


PROBLEMS = [
    problem_of(
        "f(nums: list[int], k: int) -> int", "0 <= k < nums.length <= 50", "-5 < nums[i] < 5"
    ),
    problem_of("f(s: str, x: float, b: bool) -> int", "s.length <= 40", "0.5 <= x <= 2"),
    problem_of(
        "f(grid: list[list[char]]) -> int",
        "m == grid.length",
        "n == grid[i].length",
        "1 <= m, n <= 6",
        "grid[i][j] is an uppercase English letter",
    ),
    problem_of(
        "f(word: str, words: list[str]) -> int",
        "2 <= word.length <= 4",
        "words[i].length == word.length",
        "0 <= words.length <= 30",
        "All the strings of words are unique",
    ),
    problem_of(
        "f(a: list[int], b: list[int]) -> int", "a.length == b.length", "3 <= b.length <= 20"
    ),
]


@given(st.sampled_from(PROBLEMS), st.sampled_from(Size), st.integers())
def test_shapes_and_their_mutations_are_well_typed_and_mostly_legal(problem, size, seed):
    rng, domain = Random(seed), Domain(problem)

    def is_legal(input):
        assert not any(t.type_mismatch(input[name]) for name, t in problem.task.parameters.items())
        return not any(constraint.violation(input) for constraint in problem.constraints)

    shapes = [build(domain, rng, size) for _ in range(20)]
    before = repr(shapes)
    assert all(map(is_legal, shapes))
    mutations = [
        mutate(rng, domain, any_move(rng, domain, shape), shape, shapes[0]) for shape in shapes
    ]
    assert sum(map(is_legal, mutations)) >= 5
    assert repr(shapes) == before


def test_full_size_reaches_both_ends_of_the_bounds():
    inputs = [build(Domain(PROBLEMS[0]), Random(n), Size.FULL) for n in range(50)]
    assert max(len(input["nums"]) for input in inputs) == 50
    assert {number for input in inputs for number in input["nums"]} == set(range(-4, 5))
    assert {0, 49} <= {input["k"] for input in inputs}


@pytest.mark.parametrize(
    ("lines", "rows", "columns"),
    [
        ("m == g.length; n == g[i].length; 1 <= m, n <= 12", 12, 12),
        ("m == g.length; n == g[i].length; 1 <= m <= 30; 1 <= n <= 4", 30, 4),
        ("n == g.length == g[i].length; 1 <= n <= 200", 200, 200),
        ("1 <= g.length <= 50; g[i].length == 2", 50, 2),
        ("1 <= g.length, g[i].length <= 9", 9, 9),
        ("m == g.length; n == g[i].length; 5 <= m <= 5; 1 <= n <= 99; m * n <= 100", 5, 20),
    ],
)
def test_the_largest_grid_has_both_sides_at_their_bounds(lines, rows, columns):
    domain = Domain(problem_of("f(g: list[list[int]]) -> int", *lines.split("; ")))
    for seed in range(5):
        grid = build(domain, Random(seed), Size.LARGEST)["g"]
        assert [len(row) for row in grid] == [columns] * rows


@pytest.mark.parametrize("diagonal", ["g[i][i] == 1", "g[i][i] == 0", "g[i][i] <= 0"])
@pytest.mark.parametrize("cells", ["g[i][j] is 1 or 0", "0 <= g[i][j] <= 1"])
def test_a_rule_for_the_diagonal_leaves_the_other_cells_free(cells, diagonal):
    lines = ["n == g.length == g[i].length", "2 <= n <= 99", cells, diagonal, "g[i][j] == g[j][i]"]
    problem = problem_of("f(g: list[list[int]]) -> int", *lines)
    inputs = [build(Domain(problem), Random(seed), Size.SMALL) for seed in range(50)]
    assert not any(map(problem.violation, inputs))
    assert {input["g"][0][1] for input in inputs} == {0, 1}


def test_a_rule_between_neighbours_keeps_the_ends_of_their_range():
    lines = ["1 <= g.length <= 9", "g[i].length == 2", "0 <= g[i][0] <= g[i][1] <= 99"]
    problem = problem_of("f(g: list[list[int]]) -> int", *lines, "g[i][1] < g[i + 1][0]")
    inputs = [build(Domain(problem), Random(seed), Size.SMALL) for seed in range(200)]
    legal = [input["g"] for input in inputs if not problem.violation(input)]
    assert {0, 99} <= {end for rows in legal for row in rows for end in row}


@pytest.mark.parametrize(
    ("problem", "guessed"), [(0, []), (1, ["the letters of s"]), (4, ["a[i]", "b[i]"])]
)
def test_what_the_constraints_leave_open_is_named(problem, guessed):
    assert Domain(PROBLEMS[problem]).guessed == guessed
