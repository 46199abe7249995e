"""The limits and the confinement give the same verdicts in every language."""

import re

import pytest
from folder import Folder

WRAPPERS = {
    "cpp": "#include <unistd.h>\n#include <sys/socket.h>\nchar huge[1 << 29];\n"
    "struct Solution {{ int add(int a, int b) {{\n{}\nreturn a + b; }} }};",
    "java": "class Solution {{\n\nint deep(int n) {{ return n == 0 ? 0 : 1 + deep(n - 1); }}\n"
    "int add(int a, int b) throws Exception {{\n{}\nreturn a + b; }} }}",
    "js": "const fs = require('fs');\n\nconst deep = n => n && 1 + deep(n - 1);\n"
    "var add = function(a, b) {{\n{}\nreturn a + b; }};",
    "ts": "import * as fs from 'fs';\ninterface Unused {{ a: number }}\n"
    "const deep = (n: number): number => n && 1 + deep(n - 1);\n"
    "function add(a: number, b: number): number {{\n{}\nreturn a + b; }}",
}
# In C++, Java and JavaScript, whose bodies TypeScript shares. The body is on line 5.
BODIES = {
    "AC prints": ('cout << 4; cerr << "[5]";', "System.out.println(4);", "console.log(4);"),
    "AC deep recursion": (
        "function<int(int)> f = [&](int n) { return n ? 1 + f(n - 1) : 0; }; a += f(1e5) - 1e5;",
        "deep(100000);",
        "deep(100000);",
    ),
    "AC much garbage": (
        "for (int i = 0; i < 100; i++) { vector<char> v(1 << 23, i); a += v[b] - i; }",
        "for (int i = 0; i < 100; i++) a += (new byte[1 << 23])[b];",
        "for (let i = 0; i < 100; i++) a += new Array(1 << 20).fill(0)[b];",
    ),
    "AC one array of most of the limit": (
        "memset(huge, 0, 100 << 20); a += huge[b];",
        "a += (new byte[100 << 20])[b];",
        "a += new Uint8Array(100 << 20).fill(1)[b] - 1;",
    ),
    "WA": ("a++;", "a++;", "a++;"),
    "TLE busy": ("for (volatile int i = 0; a;) i = 1;", "while (a > 0) b++;", "for (;;);"),
    "TLE asleep": (
        "sleep(600);",
        "Thread.sleep(600000);",
        "Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);",
    ),
    "MLE one array": (
        "memset(huge, 1, sizeof huge); a += huge[b];",
        "a += (new long[1 << 26])[b];",
        "a += new Float64Array(1 << 26).fill(1)[b];",
    ),
    "MLE growth": (
        "vector<long> v; while (a) v.push_back(a);",
        "List<long[]> v = new ArrayList<>(); try { while (a > 0) v.add(new long[999]); } "
        "catch (Throwable e) {}",
        "const v = []; for (;;) v.push(new Array(9999).fill(0.5));",
    ),
    "MLE refused": (
        "vector<char> v(1L << 50, a); a = *(volatile char*)&v[b];",
        "a += (new long[Integer.MAX_VALUE - 9])[b];",
        "a += new ArrayBuffer(2 ** 50).byteLength;",
    ),
    "OLE": (
        "while (a) cout << string(9999, 'x');",
        'while (a > 0) System.out.print("x".repeat(9999));',
        "for (;;) fs.writeSync(1, 'x'.repeat(9999));",
    ),
    "RE exit": ("exit(0);", "System.exit(0);", "process.exit(0);"),
    "RE endless recursion": (
        "function<int(int)> f = [&](int n) { return f(n + 1) % 7 + 1; }; a = f(0);",
        "deep(-1);",
        "deep(-1);",
    ),
    "RE reads the cases": (
        'if (!fopen("WORKSPACE/cases/add/cases.yaml", "r")) exit(1);',
        'new FileReader("WORKSPACE/cases/add/cases.yaml");',
        "fs.readFileSync('WORKSPACE/cases/add/cases.yaml');",
    ),
    "RE writes outside": (
        'if (!fopen("WORKSPACE/new", "w")) exit(1);',
        'new FileWriter("WORKSPACE/new");',
        "fs.writeFileSync('WORKSPACE/new', '');",
    ),
    "RE opens a socket": (
        "if (socket(AF_INET, SOCK_STREAM, 0) < 0) exit(1);",
        "java.nio.channels.SocketChannel.open();",
        "if (process.binding('udp_wrap') && "
        "require('dgram')._createSocketHandle('127.0.0.1', 0, 'udp4') < 0) throw 1;",
    ),
}
SUFFIXES = list(WRAPPERS)
LIMITS = "{time: 2s, memory: 128MB, output: 1MB}"


def judged(workspace, suffix, body):
    workspace.add_problem(LIMITS)
    return workspace.judge(WRAPPERS[suffix].format(body), suffix)


@pytest.fixture(scope="module")
def shared(tmp_path_factory):
    """One workspace, so that each language compiles once: `b` chooses the body that runs."""
    workspace = Folder(tmp_path_factory.mktemp("limits"))
    workspace.add_problem(LIMITS)
    return workspace


@pytest.mark.parametrize("name", BODIES)
@pytest.mark.parametrize("suffix", SUFFIXES)
def test_the_verdict(shared, needs, name, suffix):
    needs(suffix)
    own = [bodies[min(SUFFIXES.index(suffix), 2)] for bodies in BODIES.values()]
    choice = "".join(f"if (b == {100 + n}) {{ b = 2; {body} }}\n" for n, body in enumerate(own))
    source = WRAPPERS[suffix].format(choice.replace("WORKSPACE", str(shared.path)))
    number = 100 + list(BODIES).index(name)
    shared.write("cases/add/cases.yaml", f"- {{input: [1, {number}], expected: 3}}")
    result = shared.judge(source, suffix, cpu_s=0.3 if name.startswith("TLE") else None)
    assert result.verdict == name.split()[0], result.message


@pytest.mark.parametrize(
    ("suffix", "body", "cause"),
    [
        ("cpp", "vector<int> v; v.at(a);", "std::out_of_range"),
        ("cpp", "vector<int> v; b = v[a];", "SEGV|null pointer"),
        ("cpp", "int* p = new int[1]; p[a << 28] = 1; a = p[b];", "SEGV"),
        ("cpp", "a /= b - 2;", "division by zero"),
        ("java", "a /= b - 2;", "ArithmeticException: / by zero"),
        ("js", "a.b.c;", "TypeError"),
        ("ts", "(a as any).b.c;", "TypeError"),
    ],
)
def test_a_crash_names_the_users_own_line(workspace, needs, suffix, body, cause):
    needs(suffix)
    result = judged(workspace, suffix, body)
    assert (result.verdict, result.message.endswith("at line 5")) == ("RE", True), result.message
    assert re.search(cause, result.message)


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_a_compile_error_names_the_users_own_line(workspace, needs, suffix):
    needs(suffix)
    result = judged(workspace, suffix, "a = = 1;")
    assert (result.verdict, result.message[:7]) == ("CE", "line 5:")
    assert "\n    a = = 1;" in result.message


@pytest.mark.parametrize("suffix", ["java", "js", "ts"])
def test_starting_the_runtime_is_not_charged(workspace, needs, suffix):
    needs(suffix)
    (case,) = judged(workspace, suffix, "").cases
    assert case.cpu_s < 0.1  # It is about 0.01 s, and the start of Java alone takes more.
    assert case.memory_mb > 20
