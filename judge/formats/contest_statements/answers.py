"""Reads how answers are compared."""

import re

from judge.formats.contest_statements.clauses import sentences_of

_ERROR = re.compile(r"(?i)\berror|precision|accura|differ|toleran|within")
_POWER = re.compile(r"10\^\(?- ?(\d\d?)|\b1[eE] ?- ?0?(\d\d?)|\b0\.(0*)1\b")
_DIGITS = re.compile(r"(?i)(\d\d?) (?:correct )?(?:digits|decimal|places|signs|characters after)")
_ANY_CASE = re.compile(
    r"(?i)\b(?:any|arbitrary|either) (?:letter )?(?:case|register)\b(?!,)|case[- ]insensitive"
    r"|(?:upper|lower) ?(?:case)? or (?:upper|lower) ?case"
)
_SEVERAL_WORDINGS = [
    r"(?:print|output|find|display|report|choose|return)(?:ing)? any\b(?! (?:letter|case))",
    r"any (?:one )?of (?:them|these|those|the \w+ \w+)",
    "in (?:any|arbitrary) order",
    # "If there are several answers, either will do."
    r"(?:multiple|several|many|more than one) (?:\w+ ){0,2}(?:answers?|solutions?|outputs|ways)\b"
    r".*\b(?:any|either|one of)",
    r"any (?:\w+ ){0,4}(?:will be|is|are|would be) (?:\w+ )?(?:accepted|correct|valid)",
    "(?:do not|don't|not) (?:have|need|required) to minimi[sz]e",
    "print one such",
    r"(?:construct|find|show|print) (?:one|an example)\b"
    "(?! (?:integer|number|line|string|word|real|single))",
]
_SEVERAL = re.compile(rf"(?i)\b(?:{'|'.join(_SEVERAL_WORDINGS)})")
_ON_THE_ANSWER = re.compile(r"(?i)print|output|find|construct|show|accept|solution|answer|minimi")
_UNIQUE = re.compile(r"(?i)(?:answer|solution) is (?:always )?unique\b(?! up to)")


def tolerance_in(text: str) -> float | None:
    for sentence in filter(_ERROR.search, sentences_of(text)):
        if power := _POWER.search(sentence):
            return float(f"1e-{power[1] or power[2] or len(power[3]) + 1}")
    digits = _DIGITS.search(text)
    return float(f"1e-{digits[1]}") if digits else None


def allows_any_case(text: str) -> bool:
    return bool(_ANY_CASE.search(text))


def sentence_on_several_answers(output: str, legend: str) -> str | None:
    """A story ends with the task, but also says "choose any" of the moves in a game."""
    ending = sentences_of("\n".join(legend.split("\n")[-2:]))
    for sentence in [*sentences_of(output), *filter(_ON_THE_ANSWER.search, ending)]:
        means_otherwise = any(each.search(sentence) for each in (_ANY_CASE, _POWER, _UNIQUE))
        if _SEVERAL.search(sentence) and not means_otherwise:
            return sentence
    return None
