"""The usual things that contests say of an input, each with the rules that it may stand for.

A claim's function yields demands. Each demand lists its readings, of which the first that the
samples keep is taken. A claim that yields nothing is not understood.
"""

import json
import re
from collections.abc import Callable, Iterator
from typing import TypeAlias

from judge.formats.contest_statements.formulas import DASH, QUOTED, SUBSCRIPT
from judge.formats.contest_statements.names import NUMBER_WORDS
from judge.formats.contest_statements.vocabulary import Vocabulary
from judge.tasks.input_format.structure import Field, FieldType, Queries, Repeat

Demands: TypeAlias = Iterator[list[str]]
Claim: TypeAlias = Callable[[re.Match[str], Vocabulary], Demands]

_ATOM = rf"(?:\d+(?:\.\d+)?[A-Za-z]?\b|\b(?-i:[B-Zb-z]){SUBSCRIPT}?(?!\w)|\([^()]+\))"
_NUMBER = (
    rf"(?:(?:{'|'.join(NUMBER_WORDS)})\b|- ?{_ATOM}(?:\^{_ATOM})?|{_ATOM}(?: ?[-+*^/] ?{_ATOM})*)"
)
_AT_MOST = (
    r"(?:(?:(?:does|do|will|would|should|must|can) ?(?:not|n't)|won't|never|not) (?:to )?"
    r"(?:exceed(?:s|ing)?|(?:be )?(?:more|greater|larger|longer|bigger) than)"
    r"|(?:(?:is|are|will be) )?(?:at most|no (?:more|greater|larger|longer) than|up to|bounded by"
    r"|(?:less|smaller) than(?: or equal to)?|not (?:more|greater|larger) than)|<=)"
)
_BETWEEN = (
    rf"(?:between|from|(?:in|within) the (?:range|interval)(?: from| between| of)?) \[?(?P<low>{_NUMBER})"
    rf"(?: and| to| through|,|;) ?(?P<high>{_NUMBER})\]?"
)
_ALL_TESTS = (
    r"(?:over|in|across|for|among|on|of|by|through) (?:all|the|a|one|each|every)(?: of)?(?: the| single)? "
    r"(?:\w+ )?(?:test ?cases?|tests?|cases|queries|sets|data ?sets|input(?: file)?)"
    r"(?: (?:in|of) (?:the|a|one|each)(?: single)? (?:test|input)(?: file)?| of input data)?"
)
_ORDINALS = ["first", "second", "third", "fourth"]
_CHARACTERS = r"(?:characters?|letters|symbols|digits)"
_DIFFERENT = r"(?:pairwise |mutually )?(?:distinct|different|unique)"
_CLASSES = [
    (r"lower[- ]?case|small (?:\w+ )?letters?|lower (?:and|or) upper", "a-z"),
    (r"upper[- ]?case|capital|(?:big|large) (?:\w+ )?letters|upper (?:and|or) lower", "A-Z"),
    (r"(?<!binary )\bdigits?\b(?! \(?\"?\d\"? (?:and|or))", "0-9"),
    (
        r"binary|\b01[- ]|zero(?:e?s) (?:and|or) ones|ones and zero|\b0'?s? (?:and|or|and/or) 1'?s?\b",
        "01",
    ),
    (r"bracket sequence|parenthes[ei]s|round brackets", "()"),
]
_LETTER_RANGE = (
    r'(?:from |between )?"?\b(\w)\b"? ?(?:to|through|-|\.\.\.|and(?<!\w and)) ?"?\b(\w)\b"?'
)


def _is_text(field: Field) -> bool:
    return field.type.is_text


def _is_number(field: Field) -> bool:
    return not field.type.is_text


def _before(match: re.Match[str]) -> str:
    """Return the words before the match, back to the start of their clause."""
    return re.split(r"[;\0\N{EM DASH}]| (?:where|that|such) ", match.string[: match.start()])[-1]


def _number(text: str, words: Vocabulary) -> str:
    return words.spelled(str(NUMBER_WORDS.get(text.lower(), text)))[0]


def _lists(match: re.Match[str], words: Vocabulary, text: str = "") -> list[Field]:
    return words.subjects(text or _before(match), words.depth)


def _total(match: re.Match[str], words: Vocabulary) -> Demands:
    limit, summed = _number(match["limit"], words), re.sub(_ALL_TESTS, "", match["summed"])
    is_joint = bool(words.format.test_count) and not re.search(
        r"(?:each|one|single) test ?case", match[0]
    )
    terms = [
        term
        for formula in words.formulas_in(summed)
        for piece in formula.split(", ")
        if words.named_in(piece)
        for term in words.spelled(piece)
    ]
    if re.search(r"length|letters|characters", match[0]) and any(
        map(_is_text, words.format.fields)
    ):
        strings = [f"{words.item(each)}.length" for each in words.subjects(summed, _is_text)]
        is_counted = terms and not any(map(_is_text, words.named_in(summed)))
        terms = terms if is_counted else [" + ".join(_summed(each) for each in strings)]
    elif not terms and re.search(r"cells|elements|lengths|sizes|vertices|nodes", summed):
        sizes = [
            each.count or each.length for each in words.format.fields if each.count or each.length
        ]
        repeats = [each.count for each in words.format.sections if isinstance(each, Repeat)]
        terms = ["*".join(f"({e})" for e in [*repeats[:1], *sizes[:1]])] if sizes or repeats else []
    for term in map(_summed, terms):
        yield [f"total({term}) <= {limit}" if is_joint else f"{term} <= {limit}"]


def _summed(term: str) -> str:
    return f"sum({term})" if "[" in term and "sum(" not in term else term


def _length(match: re.Match[str], words: Vocabulary) -> Demands:
    groups = match.groupdict()
    low, high = groups.get("low") or groups.get("exact"), groups.get("high") or groups.get("exact")
    for field in words.subjects(match.string, _is_text):
        length = f"{words.item(field)}.length"
        if groups.get("exact") and (field.length or not high):
            yield []
        elif low and high:
            yield [f"{_number(low, words)} <= {length} <= {_number(high, words)}"]
        elif low:
            yield [f"{_number(low, words)} <= {length}"]
        elif high:
            yield [f"{length} {'<' if _is_strict(match[0]) else '<='} {_number(high, words)}"]


def _is_strict(text: str) -> bool:
    return bool(re.search(r"(?:less|smaller) than (?!or)", text))


def _range(match: re.Match[str], words: Vocabulary) -> Demands:
    groups, before = match.groupdict(), _before(match)
    if re.search(r"(?i)(?:numbered|indexed|labell?ed|enumerated|numerated)[^.]*$", before):
        yield []
        return
    high, is_absolute = _number(groups["high"], words), "absolute" in match.string
    low = (
        _number(groups["low"], words) if groups.get("low") else f"-({high})" if is_absolute else ""
    )
    sizes = {size for each in words.format.fields for size in (each.count, each.length)}
    sizes |= {each.count for each in words.format.sections if isinstance(each, Repeat)}
    if re.search(
        r"number of|sum|total|product|answer|difference", before[-60:]
    ) and not words.named_in(before):
        return
    named = [e for e in words.named_in(before) if _is_number(e)]
    values = [
        e for e in named if e.name not in sizes or not re.search(rf"\b{e.name} [a-z -]*s\b", before)
    ]
    for field in values or words.subjects("", lambda each: _is_number(each) and each not in named):
        sign = "<" if _is_strict(match[0]) else "<="
        yield [f"{low and f'{low} <= '}{words.item(field)} {sign} {high}"]


def _sign(match: re.Match[str], words: Vocabulary) -> Demands:
    low = 0 if "negative" in match[0] else 1
    yield []
    for field in (
        words.subjects(match.string, _is_number)
        if words.near or words.named_in(match.string)
        else ()
    ):
        if field.type is FieldType.INT:
            yield [f"{low} <= {words.item(field)}", ""]


def letters_in(text: str) -> str:
    """Return the letters that the text allows, as the rule `letters` takes them."""
    classes = [letters for pattern, letters in _CLASSES if re.search(pattern, text, re.IGNORECASE)]
    if not classes and re.search(r"(?:Latin|English) (?:letters|alphabet)", text):
        classes = ["a-z", "A-Z"]
    ranges = [
        "".join(map(chr, range(ord(first), ord(last) + 1)))
        for first, last in re.findall(_LETTER_RANGE, text)
        if first < last and (first + last).isascii() and (first + last).isalnum()
        if (first + last).isdigit() or (first + last).islower() or (first + last).isupper()
        if first.isdigit() == last.isdigit()
        and re.search(rf'"{first}"|\b(?:letters|digits?)\b', text)
    ]
    single = [each[1:-1] for each in re.findall(QUOTED, text) if len(each) == 3]
    if bare := re.search(
        r"(?:characters|letters|symbols|digits) (\S(?:(?:,|,? and|,? or) \S)+)(?!\w)", text
    ):
        single += re.split(r",? and |,? or |, ", bare[1])
    if re.search(r"either [01]\b.* or [01]\b", text):
        single += "01"
    if ranges or (single and re.search(r'(?:letters|digits):? \(?"', text) and len(classes) == 1):
        classes = [each for each in classes if not _covers(each, "".join(ranges or single))]
    single += " " if re.search(r"\b(?:and|or|,) spaces", text) else ""
    letters = set("".join([*single, *ranges, *(each for each in classes if "-" not in each)]))
    named = [each for each in classes if "-" in each]
    return "-" * ("-" in letters) + "".join(named) + "".join(sorted(letters - {"-"}))


def _covers(letter_class: str, letters: str) -> bool:
    return bool(re.search(f"[{letter_class}]", letters))


def alphabet(field: Field, letters: str, words: Vocabulary) -> str:
    escaped = letters.replace("\\", "\\\\").replace('"', '\\"')
    return f'letters({words.item(field)}, "{escaped}")'


def _letters(match: re.Match[str], words: Vocabulary) -> Demands:
    text = match.string
    fields, quoted = words.subjects(text, _is_text), re.findall(QUOTED, text)
    for field in fields:
        readings = [alphabet(field, letters, words)] if (letters := letters_in(text)) else []
        if any(len(each) > 3 for each in quoted) and len(quoted) > 1:
            readings.insert(0, f"{words.item(field)} in [{', '.join(dict.fromkeys(quoted))}]")
        if readings:
            yield readings


def _one_of(match: re.Match[str], words: Vocabulary) -> Demands:
    values = [
        each.strip() for each in re.split(r",? or |,? and |,", match["values"]) if each.strip()
    ]
    for field in words.subjects(_before(match), lambda _: True):
        item = words.item(field)
        if field.type.is_text:
            letters = [each.strip('"') for each in values]
            one_of = f"{item} in {json.dumps(letters)}"
            yield (
                [alphabet(field, "".join(sorted(letters)), words)]
                if max(map(len, letters)) == 1
                else [one_of]
            )
        elif "..." in values:
            yield [f"{_number(values[0], words)} <= {item} <= {_number(values[-1], words)}"]
        else:
            numbers = (_number(each.strip('"'), words) for each in values)
            yield [f"{item} in [{', '.join(numbers)}]"]


def distinct(fields: list[Field], words: Vocabulary, are_tuples: bool) -> list[str]:
    """Return the readings of "these are distinct", from the one that demands most."""
    columns = words.section_of(fields[0]).fields
    is_row = (
        len(columns) > 1 and all(each.is_integer for each in columns) and words.depth(fields[0])
    )
    if is_row and len(fields) > 1 and set(fields) <= set(columns):
        rows, indices = "_".join(e.name for e in columns), [columns.index(each) for each in fields]
        pairs = f"distinct({rows}[*][{', '.join(map(str, indices))}])"
        if are_tuples:
            return [pairs]
    together = f"distinct({', '.join(map(words.all_items, fields))})"
    if len(fields) == 1:
        in_each_row = f"distinct({fields[0].name}[i][*])"
        return (
            [together, in_each_row, f"distinct({fields[0].name}[*])"]
            if words.depth(fields[0]) == 2
            else [together]
        )
    return [together, "; ".join(f"distinct({words.all_items(each)})" for each in fields)]


def _distinct(match: re.Match[str], words: Vocabulary) -> Demands:
    before = _before(match) + (match.groupdict().get("after") or "")
    named = words.named_in(before)
    fields = [e for e in named if words.depth(e)] or (named if len(named) > 1 else [])
    fields = fields or words.subjects("", lambda e: words.depth(e) or _is_text(e))
    if not fields:
        fields = list(words.near)
    if (
        len(fields) == 2
        and match.groupdict().get("after")
        and re.search(r"\btwo $", _before(match))
    ):
        yield [f"{words.item(fields[0])} != {words.item(fields[1])}"]
        return
    is_tuple = re.search(
        r"\(\w+_\w, ?\w|pairs|points|cells|edges|segments|positions|coordinates|roads", before
    )
    if fields:
        are_in_one = len({words.section_of(each) for each in fields}) == 1
        are_tuples = are_in_one and bool(is_tuple or not any(map(words.depth, named)))
        yield distinct(fields, words, are_tuples)


def _different_tuples(match: re.Match[str], words: Vocabulary) -> Demands:
    left, right = (words.named_in(match[side]) for side in ("left", "right"))
    if left and left == right and words.depth(left[0]) and re.search("_{?[jk]", match["right"]):
        yield distinct(left, words, are_tuples=True)
        return
    sides = [
        [words.spelled(e)[0] for e in re.split(r",(?![^{]*})", match[side])]
        for side in ("left", "right")
    ]
    if len(sides[0]) == len(sides[1]) == 2:
        yield [f"({', '.join(sides[0])}) != ({', '.join(sides[1])})"]


def _different_in_some_column(match: re.Match[str], words: Vocabulary) -> Demands:
    if fields := words.named_in(match["left"]):
        yield distinct(fields, words, are_tuples=True)


def _occurrences(match: re.Match[str], words: Vocabulary) -> Demands:
    """Read "exactly one "S" and one "G"", or "each of "S" and "G" appears exactly once"."""
    times = {"once": "1", "twice": "2"}.get(match["times"]) or _number(match["times"], words)
    sign = {"least": ">=", "most": "<="}.get(match["how"].split()[-1], "==")
    for field in words.subjects(match.string, _is_text)[:1]:
        items = words.all_items(field) + "[*]"
        for letter in re.findall(r'"."', match["letters"]):
            yield [f"count({items} == {letter}) {sign} {times}"]


def permutation(field: Field, words: Vocabulary) -> list[str]:
    section = words.section_of(field)
    size = field.count or (section.count if isinstance(section, Repeat) else "")
    item = words.item(field)
    different = (
        f"distinct({item.replace('[j]', '[*]') if words.depth(field) == 2 else f'{field.name}[*]'})"
    )
    return [f"{different}; 1 <= {item} <= {size}", f"{different}; 0 <= {item} < {size}"]


def _permutation(match: re.Match[str], words: Vocabulary) -> Demands:
    fields = words.subjects(match.string, lambda each: words.depth(each) and _is_number(each))
    if re.search(r"(?:of|in) (?:the|a|each|both)(?: \w+)? $", _before(match)) and not any(
        map(words.depth, words.near)
    ):
        yield []
        return
    is_told = re.search(r"(?:is|are|forms?|be)(?: an?| each)?(?: \w+)? $", _before(match))
    for field in fields:
        yield permutation(field, words) + [""] * (not is_told and field not in words.near)
    if not fields and not is_told:
        yield []


def _sorted(match: re.Match[str], words: Vocabulary) -> Demands:
    is_falling = bool(
        re.search(r"non-? ?increas|(?<!non-)(?<!non)(?<!non )decreas|descend", match[0])
    )
    name = "reverse_sorted" if is_falling else "sorted"
    for field in _lists(match, words)[:1]:
        items = f"{field.name}[i][*]" if words.depth(field) == 2 else f"{field.name}[*]"
        strict = [] if "non" in match[0] else [f"strictly_{name}({items})"]
        yield [*strict, f"{name}({items})"]


def _chain(match: re.Match[str], words: Vocabulary) -> Demands:
    """Read `a_1 < a_2 < ... < a_n`. What stands on either side bounds all the items."""
    name = {"<": "strictly_sorted", "<=": "sorted", ">": "strictly_reverse_sorted"}.get(
        match["sign"], "reverse_sorted"
    )
    for field in words.named_in(match["first"])[:1]:
        items = f"{field.name}[i][*]" if words.depth(field) == 2 else f"{field.name}[*]"
        yield [f"{name}({items})"]
        if match["low"] or match["high"]:
            low, high = (match[side] or "" for side in ("low", "high"))
            if (
                "=" in (low[-2:-1], high[1:2])
                and ("<" not in low[-3:] or "<" not in high[:3])
                and re.search(" = ", low + high)
            ):
                if low.endswith(" = "):
                    yield [f"{field.name}[0] == {_number(low[:-3], words)}"]
                if high.startswith(" = "):
                    yield [f"{field.name}[{field.name}.length - 1] == {_number(high[3:], words)}"]
                low, high = (re.sub(" = ", f" {match['sign'][0]}= ", each) for each in (low, high))
            yield words.spelled(f"{low}{match['name']}{high}")[:1]


def edge_lists(words: Vocabulary) -> list[tuple[str, Repeat]]:
    """Return the repeated lines that may be edges, each with its variable. Near ones come first."""
    repeats = [each for each in words.format.sections if isinstance(each, Repeat)]
    rows = [e for e in repeats if len(e.fields) > 1 and all(f.is_integer for f in e.fields)]
    rows.sort(key=lambda each: not set(each.fields) & set(words.near))
    return [("_".join(field.name for field in each.fields), each) for each in rows]


def _node_counts(words: Vocabulary, edges: Repeat) -> list[str]:
    names = [each.name for each in words.format.fields if each.is_integer and not words.depth(each)]
    return sorted(
        (name for name in names if name != edges.count), key=lambda name: name.lower() != "n"
    )[:2]


def tree(match: re.Match[str] | None, words: Vocabulary) -> Demands:
    is_found = False
    for name, edges in edge_lists(words):
        if edges.count.endswith("-1"):
            nodes, (first, second) = (
                edges.count.removesuffix("-1"),
                (e.name for e in edges.fields[:2]),
            )
            ends, is_found = f"{first}[i], {second}[i]", True
            yield [
                f"1 <= {ends} <= {nodes}; connected({name}, 1, {nodes})",
                f"0 <= {ends} < {nodes}; connected({name}, 0, {nodes} - 1)",
            ]
    for field in words.format.fields if not is_found else ():
        section = words.section_of(field)
        count = field.count or (section.count if isinstance(section, Repeat) else "")
        if count.endswith("-1") and words.depth(field) == 1 and field.type is FieldType.INT:
            yield [f"1 <= {field.name}[i] <= i + 1", f"0 <= {field.name}[i] <= i"]
            return


def _simple(match: re.Match[str], words: Vocabulary) -> Demands:
    for name, edges in edge_lists(words)[:1]:
        if re.search("simple|loop|itself|themselves", match[0]):
            yield [f"{edges.fields[0].name}[i] != {edges.fields[1].name}[i]"]
        if re.search("simple|multi|parallel|duplicate|repeat|one|once|twice|same", match[0]):
            yield [f"no_parallel_edges({name})", f"distinct({name}[*][0, 1])"]


def connected(match: re.Match[str] | None, words: Vocabulary) -> Demands:
    for name, edges in edge_lists(words)[:1]:
        nodes = (
            [edges.count.removesuffix("-1")]
            if edges.count.endswith("-1")
            else _node_counts(words, edges)
        )
        yield [
            f"connected({name}, {first}, {each}{less})"
            for each in nodes
            for first, less in ((1, ""), (0, " - 1"))
        ]


def _remainder(match: re.Match[str], words: Vocabulary) -> Demands:
    divisor = _number(match["divisor"], words) if match["divisor"] else "2"
    subject = match.groupdict().get("after") or _before(match)
    is_length = "length" in subject
    for field in words.subjects(subject, _is_text if is_length else _is_number):
        item = words.item(field) + ".length" * is_length
        yield [f"{item} % {divisor} == {int('odd' in match[0])}"]


def _prime(match: re.Match[str], words: Vocabulary) -> Demands:
    for field in words.named_in(match.groupdict().get("after") or _before(match))[-1:]:
        yield [f"prime({words.item(field)})"]


def _no_leading_zeros(match: re.Match[str], words: Vocabulary) -> Demands:
    yield []
    for field in words.subjects(match.string, _is_text):
        yield [f"no_leading_zeros({words.item(field)})"]


def _numeral(match: re.Match[str], words: Vocabulary) -> Demands:
    """A number that no integer type holds is a string of digits."""
    for field in filter(_is_text, words.named_in(match["names"])):
        item, low = words.item(field), int(match["low"]) + (match["sign"] == "<")
        digits = _number(match["digits"], words)
        yield [
            f'letters({item}, "0-9"); {len(str(low - 1)) + (low > 1)} <= {item}.length <= {digits}'
        ]
        yield [f'{item}[0] != "0"' if low else f"no_leading_zeros({item})"]


def _some_query(match: re.Match[str], words: Vocabulary) -> Demands:
    kind = match["number"] or str(_ORDINALS.index(match["ordinal"].lower()) + 1)
    for section in words.format.sections:
        if isinstance(section, Queries):
            yield [f"count(kind[*] == {kind}) >= 1"]
        elif isinstance(section, Repeat) and re.match("(?i)t|op|q", section.fields[0].name):
            yield [f"count({section.fields[0].name}[*] == {kind}) >= 1"]


def _nothing(match: re.Match[str], words: Vocabulary) -> Demands:
    yield []


_LINK = r"(?:edges?|roads?|arcs?|paths?|connections?|links?|bridges?|routes?|corridors?|flights?)"
_NODES = r"(?:vertices|nodes|cities|towns|junctions|intersections|islands|rooms|crossroads|them)"
_ODDITY = rf"(?:self[- ]?loops?|loops?|multi-?edges|(?:multiple|parallel|duplicated?|repeated|double) {_LINK})"
_ITEM = rf"(?P=name){SUBSCRIPT}"
_VALUE = r'(?:-?\d+|"[^"]+"|\.\.\.|\b[A-Za-z]\b)'

# They are tried in this order, and each takes its words out of the sentence.
CLAIMS: list[tuple[str, Claim]] = [
    (
        r"\b(?:not necessar\w+|not guaranteed|(?<!\bthat )(?:may|can|might)(?: also)? (?:be|contain|have|coincide|repeat|appear|occur|intersect|overlap)"
        r"(?! only| reached| either| at| one| no)|possibly|if any|is possible that)\b[^;\0()]*|.*\bif (?:an? |the )?(?:\w+ )?(?:answer|solution) exists.*",
        _nothing,
    ),
    (
        rf"(?:{_ALL_TESTS},? )?(?:the )?(?:total sum|sums?|total)(?! of all test)(?P<summed> [^;\0]*?) {_AT_MOST} (?P<limit>{_NUMBER})(?:,? {_ALL_TESTS}| \w+s\b)?",
        _total,
    ),
    (
        rf"(?P<low>(?<![\w{{])[-A-Za-z\d^*]+ (?:[<>]=?|=) )?(?P<first>(?P<name>[A-Za-z]+){SUBSCRIPT}) (?P<sign>[<>]=?) "
        rf"(?:{_ITEM} (?P=sign) )*\.\.\. ?(?:(?P=sign) {_ITEM} ?)*(?P=sign) {_ITEM}(?P<high> (?:[<>]=?|=) {_NUMBER})?",
        _chain,
    ),
    (
        r"(?<![\w^])(?P<low>\d+) (?P<sign><=?) (?P<names>[^<>=;]+) <=? 10\^(?P<digits>\d\d+|\([^()]+\))",
        _numeral,
    ),
    (
        rf"at least one (?:\w+ )?(?:query|operation|event|request)(?: \w+){{0,4}} (?:(?:type|t_i =) (?P<number>\d)|(?P<ordinal>{'|'.join(_ORDINALS)}) (?:type|kind))",
        _some_query,
    ),
    (r"\((?P<left>[^()]+,[^()]+)\) != \((?P<right>[^()]+)\)(?!,? \()", _different_tuples),
    (
        r"(?P<left>(\w+)_i != \2_j (?:or|and) (\w+)_i != \3_j)(?P<right>)",
        _different_in_some_column,
    ),
    (r"(?<=\S) (?:in|is in|is one of) [{\[](?P<values>[^{}\[\]]+)\}", _one_of),
    (rf"(?<=[\w}}]) in \[(?P<low>{_NUMBER})[,;] ?(?P<high>{_NUMBER})\]", _range),
    (rf"\blengths?\b(?:(?! and [a-z]{{2}})[^;\0<])*? {_BETWEEN}(?: {_CHARACTERS})?", _length),
    (rf"{_BETWEEN}(?:,? \(?inclusive\)?,?)?(?= (?:[\w-]+ ){{0,3}}{_CHARACTERS})", _length),
    (rf"at least (?P<low>{_NUMBER})(?: \w+)? and {_AT_MOST} (?P<high>{_NUMBER})", _length),
    (rf"\blengths?\b[^;\0<]*? {_AT_MOST} (?P<high>{_NUMBER})(?: {_CHARACTERS})?", _length),
    (rf"{_AT_MOST} (?P<high>{_NUMBER})(?= (?:[\w-]+ ){{0,3}}{_CHARACTERS})", _length),
    (
        rf"\blengths? (?:of \S+ )?(?:is |of |exactly |equal to )*(?P<exact>{_NUMBER})(?! [<>])",
        _length,
    ),
    (
        rf"(?:exactly )?(?P<exact>{_NUMBER})(?= (?:[\w-]+ ){{0,3}}(?:characters|letters|symbols))",
        _length,
    ),
    (
        r'(?P<how>exactly|at least|at most) (?P<times>one|two|\d+) (?:occurrences? of |character |letter )?(?P<letters>"."(?:,? (?:and )?(?:exactly )?(?:one )?".")*)',
        _occurrences,
    ),
    (
        r'(?P<letters>"."(?:,? (?:and )?".")*) (?:each )?(?:appears?|occurs?) (?P<how>exactly|at least|at most) (?P<times>once|twice)',
        _occurrences,
    ),
    (r"\bnon-? ?empty\b|\bnot empty", _nothing),
    (
        rf"(?:consist|compos|contain|made|only|is|are|be|either|string|{_CHARACTERS}|case|binary)(?:(?!at least|at most|exactly one|\bno\b|\bnot\b)[^;\0])*"
        rf"(?:letters?|digits?|alphabet|{QUOTED}|\b0"
        "'"
        r"?s? (?:and|or) 1"
        "'"
        r"?s?|ones|zeroe?s|either [01]\b.* or [01]\b|binary \w+|01[- ]\w+|parentheses|case (?:\w+ )?characters?"
        r"|(?:characters|letters|symbols) \S(?:(?:,|,? and|,? or) \S)+(?!\w))(?: from \S+ to \S+)?|\b(?:binary|01)[- ](?:strings?|sequences?)",
        _letters,
    ),
    (
        rf"\b(?:is|are|equals?)(?: equal to| either| one of)* (?P<values>{_VALUE}(?:, {_VALUE})*,? (?:or|and) {_VALUE})",
        _one_of,
    ),
    (_BETWEEN, _range),
    (rf"{_AT_MOST}(?<!<=) (?P<high>{_NUMBER})(?! (?!in\b|by\b|and\b|inclusive)[a-z])", _range),
    (r"\b(?:non-? ?negative|positive)\b", _sign),
    (
        r"(?:no|without|not (?:have|contain)(?: any)?)(?: extra)? leading (?:zero(?:e?s)?|\"?0\"?s?)",
        _no_leading_zeros,
    ),
    (
        r"\bpermutations?\b(?: of (?:the |all )?(?:integers |numbers )?(?:\(?[01], ?(?:\d, ?)*\.\.\. ?,? ?[\w-]+\)?|length \w+|size \w+))?",
        _permutation,
    ),
    (
        rf"\b(?:are|is|be)(?: all)? {_DIFFERENT}(?: from (?:each other|one another))?(?! from)|\bno two (?P<after>[^;\0]*?)(?:are (?:the same|equal|identical)|coincide)",
        _distinct,
    ),
    (
        rf"(?<!number of )(?<!of ){_DIFFERENT},? (?=(?P<after>(?:[\w-]+ ){{0,2}}(?:integers|numbers|strings|values)[^{DASH}]*))",
        _distinct,
    ),
    (
        r"(?:sorted )?(?:in )?(?:the )?(?:strictly )?(?:non-? ?)?(?:increas|decreas|ascend|descend)ing(?: order)?|\bsorted\b",
        _sorted,
    ),
    (
        rf"(?:no|not|n't|without|neither)\b[\w ]{{0,25}}? {_ODDITY}(?:,? (?:and|or|nor)(?: no)? {_ODDITY})?|\bsimple\b",
        _simple,
    ),
    (
        rf"(?:at most|no more than|not more than) one (?:\w+ )?{_LINK}[\w ]*?(?:pair of \w+|two \w+|$)|no (?:\w+ )?{_LINK} (?:that )?\w+ [\w ]*(?:itself|themselves)|(?:each|every|any) pair of {_NODES} [\w ]*(?:at most|no more than) (?:one \w+|once)",
        _simple,
    ),
    (
        r"(?:\b(?:valid|correct|some) (?:\w+ )?)?\btrees?\b(?<!binary tree)(?:,? (?:rooted|with (?:the |a )?root) (?:at|in) (?:\w+ ){0,2}1\b)?",
        tree,
    ),
    (
        r"(?<=is )connected\b(?! (?:to|with|by))|(?<=and )connected\b(?! (?:to|with|by))|\bconnected(?=,? (?:\w+ ){0,2}graph)"
        r"|(?:possible to|can) (?:get|reach|travel|go)[\w ]* (?:any|every|each) other[\w ]*|(?:any|every|each) \w+ (?:is reachable|can be reached) from (?:any|every|each) other[\w ]*",
        connected,
    ),
    (
        rf"\b(?:is|are)(?: an?| always)? (?:even|odd|(?:divisible by|multiples? of) (?P<divisor>{_NUMBER}))\b",
        _remainder,
    ),
    (r"\b(?:even|odd)(?P<divisor>) (?:integer|number)(?= (?P<after>\w\b))", _remainder),
    (r"\b(?:is|are)(?: an?)? primes?\b|\bprime(?: integer| number)?(?= (?P<after>\w\b))", _prime),
]
ALWAYS_MEANT = (_total, _permutation, _distinct, _sorted, _chain, _different_tuples)
OFTEN_IDLE = (
    _length,
    _letters,
    _one_of,
    _simple,
    tree,
    _occurrences,
)  # Their words also serve to describe things.
