"""A class whose methods are called in turn.

An input is the list of `calls`, with the constructor first, and the list of their `arguments`. The
answer lists their results.

Constraints see an input as variables: the constructor's arguments under their own names, `calls`
for the later calls, and `put.key` for the list of the `key` of each call to `put`.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import cycle, repeat

from judge.grading.compare import value_difference
from judge.inputs.reduction import reduce
from judge.model.data import Input, Value
from judge.model.display import count, shorten, show
from judge.model.errors import InputError, suggest
from judge.model.language import Language
from judge.model.nodes import Node, is_null
from judge.model.problem import Problem
from judge.model.signature import ClassSignature, Signature, normalize_name
from judge.model.task import CALLS, TrivialExample, Variable
from judge.model.value_type import ValueType
from judge.tasks.called import SHOWN_WIDTH, CalledTask
from judge.tasks.function import echo_example
from judge.tasks.written_arguments import find_answer, find_arguments
from judge.values.lists import ListType, read_items
from judge.values.nothing import NOTHING
from judge.values.strings import STR


class _Unchecked(ValueType):
    """Stands for an argument or a result, whose type depends on the method that is called."""

    name = "any"

    def read(self, node: Node, what: str) -> Node:
        return node

    def accepts(self, value: Value) -> bool:
        return True


_MAX_DRAWN_CALLS = 30
_NAMES = ListType(STR)
_ROW = ListType(_Unchecked())


@dataclass(frozen=True)
class DesignClassTask(CalledTask):
    signature: ClassSignature

    def __str__(self) -> str:
        return self.entry_name

    @cached_property
    def _members(self) -> dict[str, Signature]:
        return self.signature.members

    @property
    def signatures(self) -> list[Signature]:
        return list(self._members.values())

    @property
    def entry_name(self) -> str:
        return f"class {self.signature.name}"

    @property
    def parameters(self) -> dict[str, ValueType]:
        return {CALLS: _NAMES, "arguments": ListType(_ROW)}

    @property
    def interface(self) -> ClassSignature:
        return self.signature

    def trivial_example(self, language: Language) -> TrivialExample:
        return echo_example(language)

    def read_case(self, input: Node, expected: Node | None) -> tuple[Input, Value]:
        owner = f"{self}: a list of calls, and a list of their arguments"
        written = find_arguments(input, self.parameters, owner)
        methods = self._read_calls(written.by_name[CALLS])
        rows = _one_for_each_call(written.by_name["arguments"], methods, "arguments")
        read = {
            CALLS: [method.name for method in methods],
            "arguments": [_read_arguments(row, method) for method, row in rows],
        }
        answer = find_answer(expected) if expected else written.output
        if answer is None:
            return read, None
        return read, [
            method.returns.read(result, f"the result of {method.name}")
            for method, result in _one_for_each_call(answer, methods, "results")
        ]

    def _read_calls(self, node: Node) -> list[Signature]:
        methods = [self._member(name, node.line) for name in _NAMES.read(node, CALLS)]
        if not self._starts_with_constructor([method.name for method in methods]):
            raise InputError(f"call {self.signature.name} first, and only then", line=node.line)
        return methods

    def _member(self, name: str, line: int) -> Signature:
        if name in self._members:
            return self._members[name]
        for member in self._members.values():
            if normalize_name(member.name) == normalize_name(name):
                return member
        fault = f"{self.signature.name} has no method '{shorten(name)}'"
        raise InputError(f"{fault}; {suggest(name, self._members)}", line=line)

    def _starts_with_constructor(self, calls: list[str]) -> bool:
        return calls[:1] == [self.signature.name] and self.signature.name not in calls[1:]

    def read_answer(self, expected: Node) -> Value:
        raise InputError("a recipe for a class takes no 'expected'; remove it", line=expected.line)

    def input_mismatch(self, input: Input) -> str | None:
        for name, value_type in self.parameters.items():
            if mismatch := value_type.type_mismatch(input[name]):
                return name + mismatch
        calls, arguments = input[CALLS], input["arguments"]
        if not self._starts_with_constructor(calls) or len(calls) != len(arguments):
            return f"calls must begin with {self.signature.name}, and be as long as arguments"
        for call, values in zip(calls, arguments, strict=True):
            method = self._members.get(call)
            if method is None or len(values) != len(method.parameters):
                return f"no method {call} takes {count(len(values), 'argument')}"
            by_name = dict(zip(method.parameters, values, strict=True))
            if mismatch := method.argument_mismatch(by_name):
                return f"in {call}, {mismatch}"
        return None

    def answer_mismatch(self, input: Input, answer: Value) -> str | None:
        if mismatch := _ROW.type_mismatch(answer):
            return f"the answer{mismatch}"
        if len(answer) != len(input[CALLS]):
            return f"the answer has {count(len(answer), 'result')}, and not one for each call"
        for index, call in enumerate(input[CALLS]):
            if mismatch := self._members[call].returns.type_mismatch(answer[index]):
                return f"in {_describe_call(input, index)}, the answer{mismatch}"
        return None

    def difference(
        self, problem: Problem, input: Input, expected: Value, actual: Value
    ) -> str | None:
        for index, call in enumerate(input[CALLS]):
            if expected[index] != actual[index]:
                returns = self._members[call].returns
                if found := value_difference(problem, returns, expected[index], actual[index]):
                    return f"in {_describe_call(input, index)}, {found}"
        return None

    def show_answer(self, answer: Value) -> str:
        return show(answer, SHOWN_WIDTH)

    def drawings(self, input: Input, expected: Value, actual: Value) -> list[tuple[str, str]]:
        """Put each call on a line with its answer."""
        calls, rows = input[CALLS], list[str]()
        if actual is not None and self.answer_mismatch(input, actual):
            return []
        for index, call in enumerate(calls[:_MAX_DRAWN_CALLS]):
            rows.append(f"{index + 1:2}  {_call_at(input, index)}")
            due, got = (show(each[index], 40) if each else None for each in (expected, actual))
            if index and self._members[call].returns is not NOTHING and (got or due):
                rows[-1] += f" -> {got}" if got else f" should give {due}"
                rows[-1] += f", not {due}" if got and due not in (None, got) else ""
        more = [f"    ... ({count(len(calls), 'call')} in all)"] * (len(calls) > len(rows))
        return [("calls", "\n".join([*rows, *more]))]

    @cached_property
    def variables(self) -> dict[str, Variable]:
        constructor, methods = self.signature.constructor, self.signature.methods
        variables = {name: Variable(kind) for name, kind in constructor.parameters.items()}
        storing = max(methods, key=_likelihood_to_store).name if methods else None
        variables[CALLS] = Variable(_NAMES, tuple(method.name for method in methods), storing)
        for method in methods:
            for name, kind in method.parameters.items():
                variables[f"{method.name}.{name}"] = Variable(ListType(kind), method=method.name)
        return variables

    def to_variables(self, input: Input) -> Input:
        (_, *calls), (first, *later) = input[CALLS], input["arguments"]
        variables: Input = {name: [] for name in self.variables}
        variables |= zip(self.signature.constructor.parameters, first, strict=True)
        for call, values in zip(calls, later, strict=True):
            for name, value in zip(self._members[call].parameters, values, strict=True):
                variables[f"{call}.{name}"].append(value)
        return variables | {CALLS: calls}

    def from_variables(self, variables: Input) -> Input:
        """Return the calls. A method with more calls than arguments uses its arguments again."""
        rows: dict[str, Iterator[tuple[Value, ...]]] = {}
        for method in self.signature.methods:
            lists = [variables[f"{method.name}.{name}"] for name in method.parameters]
            if all(lists):
                rows[method.name] = zip(*map(cycle, lists), strict=True) if lists else repeat(())
        calls = [call for call in variables[CALLS] if call in rows]
        first = [variables[name] for name in self.signature.constructor.parameters]
        later = [list(next(rows[call])) for call in calls]
        return {CALLS: [self.signature.name, *calls], "arguments": [first, *later]}

    def reduce(
        self, input: Input, keeps: Callable[[Input], bool], repair: Callable[[Input], Input]
    ) -> Input:
        before = None
        while input != before:
            before = input
            input = self._simplify_arguments(_drop_calls(input, keeps), keeps)
        return input

    def _simplify_arguments(self, input: Input, keeps: Callable[[Input], bool]) -> Input:
        start = self.to_variables(input)
        types = {name: each.type for name, each in self.variables.items() if name != CALLS}
        per_call = [name for name, variable in self.variables.items() if variable.method]

        def keeps_every_call(variables: Input) -> bool:
            is_whole = all(len(variables[name]) == len(start[name]) for name in per_call)
            return is_whole and keeps(self.from_variables(variables))

        return self.from_variables(reduce(start, types, keeps_every_call))


def _likelihood_to_store(method: Signature) -> tuple[bool, bool, int]:
    """A method that stores something takes arguments, and usually returns nothing."""
    return bool(method.parameters), method.returns is NOTHING, len(method.parameters)


def _one_for_each_call(
    node: Node, methods: list[Signature], what: str
) -> list[tuple[Signature, Node]]:
    items = read_items(node, what)
    if len(items) != len(methods):
        fault = f"there are {count(len(methods), 'call')} but {len(items):,} {what}"
        raise InputError(f"{fault}; give one for each call", line=node.line)
    return list(zip(methods, items, strict=True))


def _read_arguments(row: Node, method: Signature) -> list[Value]:
    items = [] if is_null(row) else read_items(row, f"the arguments of {method.name}")
    if not method.parameters and all(map(is_null, items)):
        return []  # Some statements write [null].
    if len(items) != len(method.parameters):
        fault = f"a call has {count(len(items), 'argument')}"
        raise InputError(f"{fault}; give those of {method}", line=row.line)
    return [
        value_type.read(item, f"{name} of {method.name}")
        for item, (name, value_type) in zip(items, method.parameters.items(), strict=True)
    ]


def _describe_call(input: Input, index: int) -> str:
    return f"call {index + 1}, {_call_at(input, index)}"


def _call_at(input: Input, index: int) -> str:
    arguments = show(input["arguments"][index], 60)[1:].removesuffix("]")
    return f"{input[CALLS][index]}({arguments})"


def _drop_calls(input: Input, keeps: Callable[[Input], bool]) -> Input:
    """Delete runs of calls, from long runs down to single calls. The constructor stays."""
    size = len(input[CALLS]) // 2
    while size:
        start = 1
        while start < len(input[CALLS]):
            fewer = {name: items[:start] + items[start + size :] for name, items in input.items()}
            if keeps(fewer):
                input = fewer
            else:
                start += size
        size //= 2
    return input
