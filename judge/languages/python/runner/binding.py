"""Joins a function or a class to one input, by the description of its signature."""

from collections.abc import Callable
from functools import partial
from typing import Any

from .accounting import as_overhead
from .codec import Decoder, encode, is_structure, needs_decoding, needs_encoding


def bind(
    entry: Callable[..., Any],
    description: Any,
    values: list[Any],
    namespace: dict[str, Any],
    find: Callable[[str], Any],
) -> Callable[[], object]:
    """Return the whole call, ready to be made. `find` gives a function of a new instance.

    The result comes back already encoded for a class, and where the description has a driver.
    """
    decoder = Decoder(namespace, description)
    if "members" not in description:
        arguments = decoder.decode_all(values, description["parameters"])
        if description["has_driver"]:
            return partial(_drive, entry, arguments, decoder, find)
        if description["changes"] is None:
            return partial(entry, *arguments)
        return partial(_call_in_place, entry, arguments, description["changes"])
    members = description["members"]
    if description["is_iterator"]:
        arguments = decoder.decode_all(values, next(iter(members.values()))["parameters"])
        return partial(_iterate, entry, arguments, members["next"]["returns"])
    calls, arguments = values
    with_nodes = {n for n, m in members.items() if any(map(needs_decoding, m["parameters"]))}
    for index, name in enumerate(calls):
        if name in with_nodes:
            arguments[index] = decoder.decode_all(arguments[index], members[name]["parameters"])
    return partial(_call_class, entry, members, calls, arguments)


def _call_in_place(function: Callable[..., Any], arguments: list[Any], changes: int) -> object:
    function(*arguments)
    return arguments[changes]


def _drive(
    function: Any, arguments: list[Any], decoder: Decoder, find: Callable[[str], Any]
) -> object:
    """Call a function that has hidden arguments, nodes in a table, a count or an inverse."""
    description = decoder.description
    passed = [each for index, each in enumerate(arguments) if index not in description["hidden"]]
    answer = result = function(*passed)
    if inverse := description.get("inverse"):
        if inverse["takes_text"] and result and not isinstance(result, str):
            return {
                "fault": f"{function.__name__} returned a {type(result).__name__}, not a string"
            }
        if inverse["uses_same_object"] and hasattr(function, "__self__"):
            answer = getattr(function.__self__, inverse["name"])(result)
        else:
            answer = find(inverse["name"])(result)
    if description["changes"] is not None:
        answer = arguments[description["changes"]]
    encoded = as_overhead(decoder.encode_answer, answer)
    return [result, encoded] if description["counts"] else encoded


def _iterate(constructor: Callable[..., Any], arguments: list[Any], names: list[str]) -> object:
    instance = constructor(*arguments)
    has_next = getattr(instance, _own_name(instance, "hasNext"))
    take, encoder = getattr(instance, _own_name(instance, "next")), _result_encoder(names)
    items = []
    while has_next():
        items.append(encoder(take()) if encoder else take())
    return items


def _call_class(
    constructor: Callable[..., Any],
    members: dict[str, Any],
    calls: list[str],
    arguments: list[list[Any]],
) -> list[object]:
    steps = zip(calls, arguments, strict=True)
    instance = constructor(*next(steps)[1])
    methods = {
        name: (_own_name(instance, name), _result_encoder(member["returns"]))
        for name, member in members.items()
    }

    results: list[object] = [None]
    for name, given in steps:
        own_name, encoder = methods[name]
        result = getattr(instance, own_name)(*given)
        results.append(encoder(result) if encoder else result)
    return results


def _result_encoder(names: list[str]) -> Callable[[object], object] | None:
    """Return what encodes a method's result at once, since a later call may change it."""
    if is_structure(names):
        return lambda result: as_overhead(encode, result, names)
    if needs_encoding(names):  # To time so small a step would cost more than the step.
        return lambda result: encode(result, names)
    return None


def _own_name(instance: object, name: str) -> str:
    """Return the name under which the instance has the method."""
    if hasattr(instance, name):
        return name
    return next((own for own in dir(instance) if _folded(own) == _folded(name)), name)


def _folded(name: str) -> str:
    """Return the form in which `getMin` and `get_min` are one name."""
    return name if name.startswith("_") else name.replace("_", "").casefold()
