"""C++ and C by line: the planted line `// hot` takes the time, and a TLE names it."""

import os
import re
import shutil
import sys
import textwrap

import pytest

from judge.judging.harness import open_harness
from judge.languages.sampling.stacks import short_name
from judge.model.job import Probe
from judge.model.options import Options
from judge.profiling.by_line import profile_by_line
from judge.workspace.workspace import Workspace

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the sampler is for Linux")

# Each case takes one branch, so that one compilation serves them all.
PROGRAM = """
#include <algorithm>
#include <cstring>
#include <iostream>
#include <map>
#include <stdexcept>
#include <thread>
#include <unistd.h>
#include <vector>
using namespace std;
volatile unsigned sink;
char buffer[1 << 22];
void spin(long long turns) {
    for (long long i = 0; i < turns; i++) sink = sink % 1000003 + 7;  // hot: 0, 6, 7
}
__attribute__((noinline)) void shift(int by) {
    memmove(buffer + by, buffer, sizeof buffer - by);  // hot: 3
}
void dive(int depth) {
    if (depth) dive(depth - 1);
    else spin(1LL << 60);
    sink = sink + 1;
}
int main() {
    int kind;
    cin >> kind;
    vector<unsigned> numbers(300000);
    for (auto& each : numbers) each = sink = sink * 1103515245 + 12345;
    if (kind == 0) spin(20000000);
    if (kind == 1) sort(numbers.begin(), numbers.end());  // hot: 1
    if (kind == 2) {
        auto& counts = *new map<unsigned, vector<int>>;
        for (unsigned each : numbers)
            counts[each].resize(30);  // hot: 2
    }
    for (int i = 1; kind == 3 && i < 300; i++)
        shift(i);
    for (int i = 0; kind == 4 && i < 200000; i++)
        cout << i / 7.0 << '\\n';  // hot: 4
    for (int i = 0; kind == 5 && i < 30000; i++) {
        try { sink = numbers.at(sink | 1 << 30); } catch (out_of_range&) {}  // hot: 5
    }
    if (kind == 6) thread(spin, 20000000).join();
    if (kind == 7) dive(1000);
    if (kind == 8) sleep(100);  // hot: 8
    cout << 1 << endl;
}
"""
KINDS = ["a helper", "a template", "malloc", "a tail call", "iostreams", "exceptions", "a thread"]

FUNCTION = """
class Solution {
public:
    int add(int a, int b) {
        vector<int> items(20000, a);
        auto has = [&](int item) {
            return find(items.begin(), items.end(), item) != items.end();  // hot
        };
        long long found = 0;
        for (long long i = 0; i < 4000 || a == 5000; i++)
            items[i % 20000] = found += has(-1 - i % 99 - b);
        return a + b + (found == -1);
    }
};
"""

CLASS = """
class Line {
    vector<int> items;
public:
    Line() {
        items.assign(3000000, 1);
    }
    int push(int item) {
        items.insert(items.begin(), item);  // hot
        return 0;
    }
};
"""

C_PROGRAM = """
#include <stdio.h>
volatile int sink;
void write(int number) { printf("%d\\n", number); }
int main(void) {
    char text[64];
    for (;;)
        sink += snprintf(text, sizeof text, "%f", sink / 7.0);  // hot
    write(1);
}
"""


def marked(source, mark):
    lines = textwrap.dedent(source).strip().splitlines()
    (number,) = [n for n, line in enumerate(lines, 1) if re.search(f"// {mark}", line)]
    return number


def by_line(folder, name, source):
    """Profiles the first stored case, without the time that growth takes."""
    workspace = Workspace(folder.path)
    target = folder.target(workspace, name, source)
    with open_harness(workspace, Options(jobs=1)) as harness:
        spec = harness.spec(target.problem)
        trial = harness.target_trial(target.solution, spec).with_probe(Probe.TIME)
        return profile_by_line(trial, spec.examples[0])


@pytest.mark.parametrize("kind", range(len(KINDS)), ids=KINDS)
def test_a_cpp_program_has_the_time_on_the_line_that_asked_for_it(workspace, needs, kind):
    needs("cpp")
    workspace.write("mine1.in", f"{kind}\n")
    found = by_line(workspace, "mine.cpp", PROGRAM)
    assert found.lines[0].number == marked(PROGRAM, f"hot: .*{kind}")
    assert found.lines[0].time_share > 0.6
    assert not found.time_notes


def test_a_cpp_function_is_profiled_in_the_terminal_and_on_the_page(add, needs):
    needs("cpp")
    add.write("cases/add/problem.yaml", 'signature: "add(a: bool, b: bool) -> int"')  # no growth
    add.write("cases/add/cases.yaml", "- {name: small, input: [true, true], expected: 2}")
    add.write("mine.cpp", FUNCTION)
    outcome = add.command("profile", "mine.cpp", "--case=small", "--html=page.html")
    row = re.search(r"source\n +([\d.]+)% +#+ +(\d+) +(\S+) +return find", outcome.out)
    assert float(row[1]) > 80
    assert int(row[2]) == marked(FUNCTION, "hot")
    assert row[3] in ("lambda", "operator()")
    assert f"{row[1]}%</td>" in (add.path / "page.html").read_text()


def test_a_cpp_class_has_its_time_by_line_and_its_memory_over_time(workspace, needs):
    needs("cpp")
    signature = 'signature: ["Line()", "push(item: int) -> int"]'
    workspace.write("cases/line/problem.yaml", signature)
    calls = [["Line", *["push"] * 200], [[], *[[1]] * 200]]
    workspace.write("cases/line/cases.yaml", f"- input: {calls}")
    found = by_line(workspace, "mine.cpp", f"// problem: line{CLASS}")
    assert found.lines[0].number == marked(CLASS, "hot") + 1
    assert found.lines[0].function == "push"
    assert 10 < max(each.memory_mb for each in found.timeline) - found.timeline[0].memory_mb < 40
    assert not any(line.memory_mb for line in found.lines)


def test_a_cpp_function_names_the_line_where_it_was_stopped(add, needs):
    needs("cpp")
    result = add.judge(FUNCTION, "cpp", inputs=("a = 5000, b = 2\nOutput: 0",), cpu_s=0.2)
    assert result.verdict == "TLE"
    assert result.failures[0].run.frames[0].function == "add"
    assert result.message.endswith(f"CPU time, at line {marked(FUNCTION, 'hot')}")


@pytest.mark.parametrize(("kind", "ending"), [(7, ", deep in recursion"), (8, "")])
def test_a_cpp_program_names_the_line_where_it_ran_or_slept(workspace, needs, kind, ending):
    needs("cpp")
    workspace.write("mine1.in", f"{kind}\n")
    result = workspace.judge(PROGRAM, "cpp", cpu_s=0.1)
    assert result.verdict == "TLE"
    assert result.message.endswith(f", at line {marked(PROGRAM, f'hot: .*{kind}')}{ending}")


@pytest.mark.parametrize("flag", ["-O0", "-static"])
def test_a_c_program_gets_both_even_with_a_write_of_its_own(workspace, needs, flag):
    needs("c")
    workspace.write("judge.yaml", f"c: {{flags: [{flag}]}}")
    workspace.write("mine1.in", "1\n")
    workspace.write("mine.c", C_PROGRAM)
    (result,) = workspace.command("profile", "mine.c", "--time-limit=0.2", "--json=-").results
    assert result["message"].endswith(f", at line {marked(C_PROGRAM, 'hot')}")
    assert result["profile"]["lines"][0]["line"] == marked(C_PROGRAM, "hot")
    assert result["profile"]["partial"]


@pytest.mark.parametrize("fault", ["is missing", "failed with status 3"])
def test_without_addr2line_the_verdict_stays_and_a_note_says_why(workspace, needs, fault):
    needs("c")
    tools = workspace.path / "bin"
    tools.mkdir()
    for name in ("gcc", "as", "ld"):
        os.symlink(shutil.which(name), tools / name)
    if fault != "is missing":
        workspace.write("bin/addr2line", "#!/bin/sh\nexit 3\n").chmod(0o755)
    workspace.write("mine1.in", "1\n")
    workspace.write("mine.c", C_PROGRAM)
    outcome = workspace.command("profile", "mine.c", "--time-limit=0.1", PATH=str(tools))
    assert outcome.status == 1
    assert "used over 0.1 s of CPU time\n" in outcome.out
    assert re.search(f"where it was stopped is not known: .*addr2line {fault}", outcome.out)
    assert re.search(f"its lines cannot be profiled: .*addr2line {fault}", outcome.out)


@pytest.mark.parametrize(
    ("function", "name"),
    [
        ("main", "main"),
        ("solve.constprop.0", "solve"),
        ("Solution::f(std::vector<int, std::allocator<int> >&) const", "f"),
        ("std::pair<int, int> best<long long>(long long) [clone .isra.0]", "best"),
        ("Solution::name[abi:cxx11](int)", "name"),
        ("main::{lambda(int)#1}::operator()(int) const", "lambda"),
        ("Edge::operator<(Edge const&) const", "operator<"),
        ("Hash::operator()(long) const", "operator()"),
        ("Tree::~Tree()", "~Tree"),
        ("(anonymous namespace)::walk(int)", "walk"),
        ("_GLOBAL__sub_I_table", ""),
    ],
)
def test_a_function_is_shown_by_its_own_name(function, name):
    assert short_name(function) == name
