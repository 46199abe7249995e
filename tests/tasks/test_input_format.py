"""A format reads text into values and writes them back, and says what is wrong with either."""

from random import Random

import pytest

from judge.inputs.shapes import Size
from judge.inputs.variety import any_input
from judge.judging.spec import ProblemSpec
from judge.model.errors import InputError
from judge.tasks.formatted_program import FormattedProgramTask
from judge.tasks.input_format.notation import read_format
from judge.workspace.workspace import Workspace

EXAMPLES = {
    "values": ("n x:float", "3 0.000001\n", {"n": 3, "x": 1e-6}),
    "an array": ("n\na[n]", "2\n5 -6\n", {"a": [5, -6]}),
    "an empty array": ("n\na[n-1]\nk", "1\n\n7\n", {"n": 1, "a": [], "k": 7}),
    "a whole line": ("k s:line", "1 to be\n", {"k": 1, "s": "to be"}),
    "a grid": ("h w\nh lines: s:str(w)", "2 1\n#\n.\n", {"w": 1, "s": ["#", "."]}),
    "edges": ("m\nm lines: u v", "2\n1 2\n2 3\n", {"u_v": [[1, 2], [2, 3]]}),
    "ragged rows": ("n\nn lines: k a[k]", "2\n1 5\n2 6 7\n", {"a": [[5], [6, 7]]}),
    "a triangle": ("n\nn lines: a[i+1]", "2\n1\n2 3\n", {"a": [[1], [2, 3]]}),
    "blocks": ("n\nn times:\n  s:str\n  x", "1\nab\n4\n", {"s": ["ab"], "x": [4]}),
    "queries": (
        "q\nq queries:\n  add x\n  pop",
        "2\nadd 4\npop\n",
        {"kind": ["add", "pop"], "x": [4, 4]},
    ),
    "tests": ("t\nt tests:\n  n", "2\n8\n9\n", {"n": 8}),
}


def task_of(format):
    return FormattedProgramTask(read_format(format))


@pytest.mark.parametrize(("format", "text", "variables"), EXAMPLES.values(), ids=EXAMPLES)
def test_an_input_is_read_and_written_back(format, text, variables):
    task = task_of(format)
    input = task.read_printed(text)
    assert task.to_variables(input) == variables
    assert task.encode(task.join(task.split(input))) == text
    assert str(task.format) == format


@pytest.mark.parametrize("format", [each[0] for each in EXAMPLES.values()], ids=EXAMPLES)
def test_the_inputs_that_are_built_fit_their_format(workspace, format):
    workspace.write("cases/p/problem.yaml", f"input: {format!r}".replace("'", '"'))
    catalog = Workspace(workspace.path).catalog
    spec, rng = ProblemSpec(catalog, catalog.problem("p")), Random(0)
    built = [any_input(spec.domain, rng, Size.SMALL) for _ in range(20)]
    texts = [spec.task.encode(each) for each in built if not spec.violation(each)]
    assert len(set(texts)) > 3
    assert [spec.violation(spec.task.read_printed(text)) for text in texts] == [None] * len(texts)


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("2\n5\n", "line 2 is '5': a[n] needs 2 values"),
        ("1\n5 6\n", "the format has only 1 value there"),
        ("1\nx\n", "a must be an integer"),
        ("1\n5\n6\n", "line 3 is '6': the format has ended before it"),
        ("1\n", "the input ends too soon"),
    ],
)
def test_a_misfit_names_its_line(text, fault):
    task = task_of("n\na[n]")
    assert fault in task.input_misfit(task.read_printed(text))


@pytest.mark.parametrize(
    ("format", "line", "fault"),
    [
        ("n\na[m]", 3, "'m' is not an integer that comes before it"),
        ("n\nn", 3, "'n' names two values"),
        ("n:word", 2, "unknown type 'word'"),
        ("n\nn lines:", 3, "nothing follows"),
        ("n\nn times:\n  m\n  m lines: x", 5, "repeats cannot be nested"),
        ("k\nt\nt tests:\n  n", 4, "the tests must be the whole input"),
    ],
)
def test_a_bad_format_is_refused_with_its_line(workspace, format, line, fault):
    indented = format.replace("\n", "\n  ")
    workspace.write("cases/p/problem.yaml", f"input: |\n  {indented}\n")
    with pytest.raises(InputError, match=f"problem.yaml:{line}: .*{fault}"):
        Workspace(workspace.path).catalog.problem("p")
