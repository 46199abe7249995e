"""TypeScript, for functions, classes and programs."""

import pytest

from judge.languages.javascript.typed_heads import heads


@pytest.mark.parametrize(
    ("source", "name", "arity"),
    [
        ("function f(a: Map<string, number[]>, b: [number, number]): void {}", "f", [2]),
        ("export const f = (a: number, memo = {}, c?: string): number => a", "f", [1, 2, 3]),
        ("const f: (a: number) => number = function (a) { return a }", "f", [1]),
        ("// function g(a) {}\nfunction f<T>(\n  a: T,\n  b: { x: T, y: T },\n) {}", "f", [2]),
        ("class Solution {\n    public f(a: number): number {\n    if (a) {}\n} }", "f", [1]),
    ],
)
def test_what_a_file_defines_is_told_without_the_compiler(source, name, arity):
    (function,) = [each for each in heads(source) if not each.is_class]
    assert (function.name, list(function.arity)) == (name, arity)


def test_a_function_finds_its_problem_and_its_types_are_not_checked(add, needs):
    needs("ts")
    lines = [
        "\ufeffenum Sign { Plus = 1 }",
        "function add(a: number, b: number): string {",
        "    const queue = new MinPriorityQueue<number>(), node: ListNode = new ListNode(a);",
        "    queue.enqueue(b);",
        "    return Sign.Plus * node!.val + queue.dequeue();",
        "}",
    ]
    result = add.judge("\r\n".join(lines), "ts", generated=20)
    assert (result.verdict, result.language, result.generated) == ("AC", "typescript", 20)


def test_a_class_and_its_starter(workspace, needs):
    needs("ts")
    workspace.write("cases/box/problem.yaml", 'signature: ["Box(n: int)", "plus(k: int) -> int"]')
    case = "- {input: [[Box, plus], [[2], [3]]], expected: [null, 5]}"
    workspace.write("cases/box/cases.yaml", case)
    assert workspace.command("new", "solution", "box", "a", "--language=ts").status == 0
    starter = (workspace.path / "solutions/box/a.ts").read_text()
    assert "plus(k: number): number {" in starter
    source = "class Box { constructor(private n: number) {} plus(k: number) { return this.n + k } }"
    assert workspace.judge(source, "ts", problem="box", generated=0).verdict == "AC"


def test_a_program_is_judged_on_its_samples(workspace, needs):
    needs("ts")
    workspace.write("1.in", "4")
    workspace.write("1.out", "8")
    source = "import * as fs from 'fs';\nconsole.log(2 * +fs.readFileSync('/dev/stdin', 'utf8'));"
    assert workspace.judge(source, "ts").verdict == "AC"
