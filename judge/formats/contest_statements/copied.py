"""Undoes what copying from a browser does to formulas: it breaks their lines, or flattens them."""

import re
import unicodedata

from judge.formats.statements.powers import restore_powers

_MATH_LETTER = "[\U0001d400-\U0001d7ff\u210e]"
# KaTeX puts each subscript and each exponent on a line of its own, and a formula on a new line.
_KATEX_SIGN = re.compile(r"\S ?\n[^\s]{1,12}\n(?:\u200b?\n)? ")
_KATEX = [
    (r"\n?[ \t]*\ue020\n?=", " != "),
    (r"(?<=[A-Za-z]) ?\n(\S{1,12}) ?\n(\w)\n\u200b?\n ?\n\u200b?\n ", r"_{\1_\2}"),
    (r"(?<=[A-Za-z]) ?\n([^\n\u200b]{1,12})\n\u200b?\n ", r"_{\1}"),
    (r"(?<=[\w)]) ?\n([^\s]{1,12})\n ", r"^{\1}"),
]
_MAY_BE_WORDS = {"hi", "pi", "ii"}  # They are, unless the statement compares them somewhere.
_COMPARED = r"\b(\w\w)(?=(?:, ?\w+)* [<>!])"
_FLATTENED_POWER = r"(?:(?<=\d\*)|(?<=\d \* ))10([2-9])\b|(?:(?<=< )|(?<=<= ))10(1[0-8])\b"


def with_joined_formulas(text: str) -> str:
    """Return the text without the line breaks and the repeats that its formulas left in it."""
    if "$" in text:
        return text  # It is the source, and no copy.
    if re.search(_MATH_LETTER, text):
        text = "\n".join(map(_without_doubles, text.split("\n")))
    if _KATEX_SIGN.search(text):
        for pattern, replacement in _KATEX:
            text = re.sub(pattern, replacement, text)
    text = re.sub(r"(?<=[^\s.:] )\n(?=\S)|(?<=\()\n|(?<=[.:] )\n(?=[a-z])", "", text)
    # MathJax ends the line after each formula, and wrapped text ends it anywhere.
    return re.sub(r"\n\n?(?=[),.;]\B| [(a-z\u2014]|-th\b)", "", text)


def _without_doubles(line: str) -> str:
    """A formula may be copied twice over: in italic letters, and then in plain ones."""
    position = 0
    while letter := re.compile(_MATH_LETTER).search(line, position):
        position = letter.end()
        plain = unicodedata.normalize("NFKC", line).replace("...", "\u2026")
        if len(plain) != len(line):
            break
        start = max(line.rfind(" ", 0, letter.start()) + 1, letter.start() - 30)
        spans = ((a, b) for a in range(start, position) for b in range(a + 60, position - 1, -1))
        for first, last in spans:
            if line.startswith(plain[first:last], last) and last < len(line):
                line, position = line[:first] + line[last:], last
                break
    return unicodedata.normalize("NFKC", line)


def with_scripts_restored(parts: list[str]) -> tuple[list[str], list[str]]:
    """Return plain texts with `a_i` for `ai` and `10^5` for `105`, and how powers were read."""
    if any(re.search(r"\w[_^][\w{(-]", part) for part in parts):
        return parts, []
    words = _MAY_BE_WORDS - set(re.findall(_COMPARED, "\n".join(parts)))
    lines = [_with_subscripts(part, words).split("\n") for part in parts]
    restored, readings = restore_powers([line for part in lines for line in part])

    def as_power(match: re.Match[str]) -> str:
        readings.append(f"{match[0]} as 10^{match[1] or match[2]}")
        return f"10^{match[1] or match[2]}"

    restored = [re.sub(_FLATTENED_POWER, as_power, line) for line in restored]
    rest = iter(re.sub(r"\b10 ?- ?(\d\d?)\b", r"10^-\1", line) for line in restored)
    texts = ["\n".join(next(rest) for _ in part) for part in lines]
    return texts, list(dict.fromkeys(readings))


def _with_subscripts(text: str, words: set[str]) -> str:
    """`words` look like a letter with an index, and are none."""

    def subscripted(match: re.Match[str]) -> str:
        name = match[1]
        return re.sub(rf"\b{name}(\w(?:,\w\b)?(?:[-+]1\b)?)", rf"{name}_{{\1}}", match[0])

    def indexed(match: re.Match[str]) -> str:
        if match[0] in words:
            return match[0]
        return f"{match[1]}_{{{match[2]}}}"

    between = r"(?:,| <=?| >=?| ?\+)? ?"
    item = r"\1(?:\w,)?\w(?:[-+]1)?"
    text = re.sub(
        rf"\b([A-Za-z])(?:\w,)?\d(?:{between}{item})*{between}\.\.\.{between}{item}\b",
        subscripted,
        text,
    )
    text = re.sub(r"(?m)^(?:[A-Za-z](?:\d|[A-Z](?:-1)?|[nmq](?:-1)?)(?: |$))+$", _block_line, text)
    text = re.sub(r"\b([A-Za-z])(i,j|ij|[ij](?:[-+]1)?)\b", indexed, text)
    return re.sub(r"_\{(\w)\}", r"_\1", text)


def _block_line(match: re.Match[str]) -> str:
    return " ".join(f"{word[0]}_{{{word[1:]}}}" for word in match[0].split())
