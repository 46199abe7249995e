"""`judge check` runs a package's input validators on every case."""

import pytest

AT_MOST = """
import sys
number = int(input())
assert number <= int(sys.argv[1] if sys.argv[1:] else 4)
sys.exit(42)
"""


def checked(package):
    package.write("p/.timelimit", "5")
    outcome = package.command("check", "p")
    return outcome.status, " ".join(outcome.out.split())


@pytest.mark.parametrize("folder", ["input_validators", "input_format_validators"])
def test_every_case_is_validated(package, folder):
    package.write(f"p/{folder}/v.py", AT_MOST)
    status, report = checked(package)
    assert (status, "v.py accepts 3 stored cases" in report) == (0, True), report


@pytest.mark.parametrize(
    "arguments",
    [
        "input_validator_flags: 2",
        "input_validator_args: {v: ['2'], other: ['9']}",
        "input_validator_flags: {name: v.py, flags: '2'}",
    ],
)
def test_a_rejection_names_the_case_and_a_group_gives_the_arguments(package, arguments):
    package.write("p/input_validators/v.py", AT_MOST)
    package.write("p/data/secret/a/testdata.yaml", arguments)
    status, report = checked(package)
    assert (status, report.count("rejects")) == (1, 1), report
    assert "v.py rejects 'secret/a/1': assert number <=" in report


def test_status_0_does_not_accept(package):
    package.write("p/input_validators/v.py", "pass")
    status, report = checked(package)
    assert (status, report.count("it ends with status 0, and not 42")) == (1, 3)


@pytest.mark.parametrize(("name", "source"), [("v.py", "print 'old'"), ("v.viva", "<n>;")])
def test_a_validator_that_cannot_run_blames_no_case(package, name, source):
    package.write(f"p/input_validators/{name}", source)
    status, report = checked(package)
    assert (status, "not validated, since" in report, "rejects" in report) == (0, True, False)
