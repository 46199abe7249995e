import logging
from codecs import BOM_UTF8

import pytest

from judge.model.steps import steps

HALF = "print('Half', int(input()) / 2)"
NEW = "problem_format_version: 2025-09\n"


def verdicts(package, *options):
    outcome = package.command("run", "p", "--json=-", *options)
    return {result["solution"]: result["verdict"] for result in outcome.results}, outcome


def test_each_submission_is_held_to_its_folder(package):
    package.write("p/problem.yaml", "limits: {memory: 64}")
    late = "n = int(input())\nwhile n == 4: pass"  # wrong at first, which this folder allows
    for name, source in [
        ("wrong_answer/no.py", "print(0)"),
        ("time_limit_exceeded/late.py", late),
        ("run_time_error/big/main.py", "x = b'x' * 2**28"),
        ("accepted/old.py", "print 'half'"),
        ("accepted/other.hs", "main = return ()"),
    ]:
        package.write(f"p/submissions/{name}", source)
    found, outcome = verdicts(package)
    assert found == {
        "accepted/half.py": "AC",
        "run_time_error/big": "MLE",
        "time_limit_exceeded/late.py": "TLE",
        "wrong_answer/no.py": "WA",
    }
    assert outcome.status == 0
    assert "not judged: accepted/old.py (Python 2), accepted/other.hs" in outcome.err
    assert "the time limit is 1 s" in outcome.err
    package.write("p/submissions/wrong_answer/right.py", HALF)
    assert verdicts(package, "--time-limit=0.3")[1].status == 1


def test_the_time_limit_follows_the_slowest_accepted_submission(package):
    package.write("p/problem.yaml", NEW + "limits: {time_resolution: 2}")
    slow = """
        import time
        number = int(input())
        while number == 3 and time.process_time() < 1.1: pass
        print("Half", number / 2)
        """
    package.write("p/submissions/accepted/slow.py", slow)
    assert "the time limit is 4 s" in verdicts(package)[1].err


@pytest.mark.parametrize(
    ("name", "content", "source", "verdict"),
    [
        ("problem.yaml", "validator_flags: case_sensitive", HALF, "WA"),
        ("problem.yaml", "", HALF.replace("/ 2", "/ 2.0001"), "WA"),
        (
            "problem.yaml",
            "validator_flags: float_tolerance 1e-3",
            HALF.replace("2", "2.0001"),
            "AC",
        ),
        ("data/secret/a/testdata.yaml", "output_validator_flags: case_sensitive", HALF, "WA"),
        (
            "data/secret/b.yaml",
            "output_validator_args: [space_change_sensitive]",
            HALF + "; print()",
            "WA",
        ),
        ("problem.yaml", NEW + "constants: {k: {value: 2}}", HALF.replace("2", "{{k}}"), "AC"),
    ],
)
def test_validator_flags_and_constants(package, name, content, source, verdict):
    package.write(f"p/{name}", content)
    package.write("p/submissions/accepted/half.py", source)
    assert verdicts(package, "--time-limit=5")[0] == {"accepted/half.py": verdict}


VALIDATOR = """
import sys
number, printed = int(open(sys.argv[1]).read()), input()
open(sys.argv[3] + "judgemessage.txt", "w").write(f"{printed} is not below {number}")
sys.exit(42 if int(printed) < number else 43)
"""


@pytest.mark.parametrize(
    ("metadata", "path"),
    [("validation: custom", "output_validators/v/v.py"), (NEW, "output_validator/v.py")],
)
def test_a_custom_validator_decides(package, metadata, path):
    package.write("p/problem.yaml", metadata)
    package.write(f"p/{path}", VALIDATOR)
    package.write("p/submissions/accepted/zero.py", "print(0)")
    package.write("p/submissions/wrong_answer/three.py", "print(3)")
    found, outcome = verdicts(package)
    assert list(found.values()) == ["JE", "AC", "WA"]  # it crashes on the words of half.py
    assert outcome.results[2]["message"] == "3 is not below 2"


def test_submissions_yaml_changes_what_a_folder_demands(package):
    package.write("p/problem.yaml", NEW)
    package.write("p/submissions/odd/no.py", "print(0)")
    package.write("p/submissions/submissions.yaml", "odd/{no,yes}.*: {required: [WA]}")
    found, outcome = verdicts(package)
    assert (found["odd/no.py"], outcome.status) == ("WA", 0)


def test_a_file_of_ones_own_is_judged_on_a_package(package):
    package.write("mine.py", "print('half', 1.0)")
    (result,) = package.command("run", "mine.py", "--problem=p", "--json=-").results
    assert [case["name"] for case in result["cases"]] == ["sample/1", "secret/a/1"]


@pytest.mark.parametrize(
    "metadata",
    ["validation: custom score", "type: scoring\nvalidation: custom", NEW + "type: [multi-pass]"],
)
def test_other_kinds_of_problem_are_refused(package, metadata):
    package.write("p/problem.yaml", metadata)
    outcome = package.command("run", "p")
    assert (outcome.status, outcome.out, "not supported" in outcome.err) == (2, "", True)


def test_a_java_submission_starts_in_the_class_of_its_file(package, needs):
    needs("java")
    source = """
    class Reader { public static void main(String[] args) { System.out.println("self-test"); } }
    class Sum {
        public static void main(String[] args) {
            System.out.println("half " + new java.util.Scanner(System.in).nextInt() / 2.0);
        }
    }
    """
    package.write("p/.timelimit", "10")
    (result,) = package.run(package.write("p/submissions/accepted/Sum.java", source))
    assert result.verdict == "AC"


@pytest.mark.parametrize(
    ("flags", "printed", "answer", "verdict", "cause"),
    [
        ("space_change_sensitive", b"a\n", b"a\n", "AC", ""),
        ("space_change_sensitive", b"a\r\n", b"a\n", "WA", "CRLF"),
        ("space_change_sensitive", BOM_UTF8 + b"a\n", b"a\n", "WA", "BOM"),
        ("space_change_sensitive", b"a\n", BOM_UTF8 + b"a\r\n", "AC", ""),
        ("", b"a\r\n", b"a\n", "AC", ""),
        ("", BOM_UTF8 + b"a\n", b"a\n", "WA", "BOM"),
    ],
)
def test_output_is_compared_as_it_was_printed(workspace, flags, printed, answer, verdict, cause):
    workspace.write("p/problem.yaml", f"validator_flags: {flags}\nlimits: {{time_limit: 5}}")
    workspace.write("p/data/secret/1.in", "1\n")
    workspace.write("p/data/secret/1.ans", answer)
    source = f"import sys\nsys.stdout.buffer.write({printed!r})"
    (result,) = workspace.run(workspace.write("p/submissions/accepted/a.py", source))
    assert result.verdict == verdict
    assert cause in result.message


def test_a_glob_adds_to_the_rule_of_the_folder(package):
    package.write("p/problem.yaml", NEW + "limits: {time_limit: 5}")
    package.write("p/submissions/wrong_answer/right.py", HALF)
    package.write("p/submissions/submissions.yaml", "'*/right.py': {required: [AC, WA]}")
    found, outcome = verdicts(package)
    assert (found["wrong_answer/right.py"], outcome.status) == ("AC", 1)


@pytest.mark.parametrize(("size", "verdict"), [(300_000, "AC"), (700_000, "OLE")])
def test_the_output_limit_is_for_both_streams_together(package, size, verdict):
    package.write("p/problem.yaml", "limits: {output: 1, time_limit: 5}")
    source = f"import sys\n{HALF}\nprint(' ' * {size})\nprint(' ' * {size}, file=sys.stderr)"
    (result,) = package.run(package.write("p/submissions/accepted/half.py", source))
    assert result.verdict == verdict


@pytest.mark.parametrize(
    "name", ["data/secret/b.in", "data/secret/b.ans", "submissions/accepted/half.py"]
)
def test_a_file_in_utf_16_is_refused_by_name(package, name):
    package.write(f"p/{name}", (package.path / "p" / name).read_text().encode("utf-16"))
    outcome = package.command("run", "p")
    assert outcome.status == 2
    assert f"{name}: is in UTF-16" in outcome.err


def test_tolerance_is_not_used_with_a_validator_of_the_package(package):
    package.write("p/problem.yaml", NEW + "limits: {time_limit: 5}")
    package.write("p/output_validator/v.py", "raise SystemExit(42)")
    found, outcome = verdicts(package, "--tolerance=0.1")
    assert found == {"accepted/half.py": "AC"}
    assert outcome.err.count("--tolerance is not used") == 1


def test_names_of_files_may_be_in_any_letter_case(workspace):
    workspace.write("p/Problem.YML", NEW + "limits: {time_limit: 5}\nconstants: {word: None}")
    workspace.write("p/data/secret/One.IN", "1\n")
    workspace.write("p/data/secret/one.ANS", "none\n")
    workspace.write("p/data/secret/testdata.YAML", "output_validator_flags: case_sensitive")
    workspace.write("p/submissions/submissions.YAML", "odd: {required: [WA]}")
    workspace.write("p/submissions/odd/a.py", "print('{{word}}')")
    found, outcome = verdicts(workspace)
    assert (found, outcome.status, "warning" in outcome.err) == ({"odd/a.py": "WA"}, 0, False)
    assert '"None"' in outcome.results[0]["message"]


def test_deriving_a_time_limit_tells_each_step(package):
    told = []
    handler = logging.Handler()
    handler.emit = lambda record: told.append(record.getMessage())
    steps.addHandler(handler)
    try:
        package.run(package.path / "p")
    finally:
        steps.removeHandler(handler)
    assert "p  deriving the time limit, 1/1: accepted/half.py, case 3/3" in told
