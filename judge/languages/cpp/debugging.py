"""The plain file that calls a C++ function or class."""

from judge.languages.cpp.outline import outline_of
from judge.languages.cpp.provided import provided_source
from judge.languages.native_debugging import included
from judge.languages.plain_calls import Callee, Spelling, calling_statements
from judge.model.debugger import Exercise
from judge.model.signature import ClassSignature

_SPELLING = Spelling(
    declare="{type} {name} = {value};",
    listed=lambda type, items: f"{type}{{{items}}}",
    show="print_answer({}), cout << endl;",
    member="{}->{}",
    pointer="{}*",
    links="vector<{}*>",
    words=("nullptr", "false", "true"),
)
_CALLS = """#include <bits/stdc++.h>
using namespace std;

{classes}

template <class T> void print_answer(const T& answer) {{ cout << boolalpha << answer << " "; }}
template <class T> void print_answer(const vector<T>& items) {{
    cout << "[ ";
    for (const T& item : items) print_answer(item);
    cout << "] ";
}}

#define main own_main
{solution}
#undef main

signed main() {{
    {statements}
}}
"""


def file_and_entry(exercise: Exercise) -> tuple[str, str]:
    outline, interface = outline_of(exercise.solution.text), exercise.interface
    assert interface
    callee = Callee.in_outline(outline, interface, "::")
    members = (
        [*interface.members.values()] if isinstance(interface, ClassSignature) else [interface]
    )
    statements = calling_statements(_SPELLING, callee, exercise)
    text = _CALLS.format(
        classes="\n".join(provided_source(members, outline.outermost_names)),
        solution=included(exercise),
        statements="\n    ".join(statements),
    )
    return text, f"{callee.owner}::{callee.names[interface.name]}".removeprefix("::")
