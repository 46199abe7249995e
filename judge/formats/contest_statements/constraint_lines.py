"""Collects a statement's constraints: in the exact spelling, or else as lines that stay open."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial

from judge.formats.contest_statements import claims
from judge.formats.contest_statements.clauses import bounds_in, sentences_of, without_bounds
from judge.formats.contest_statements.formulas import DASH, QUOTED, SUBSCRIPT
from judge.formats.contest_statements.markup import PICTURE
from judge.formats.contest_statements.statement import ContestStatement
from judge.formats.contest_statements.vocabulary import Vocabulary
from judge.model.data import Input
from judge.tasks.input_format.constraints import parse_program_constraints
from judge.tasks.input_format.structure import Field, FieldType
from judge.tasks.input_format.variables import Variables

_TAKEN = "\0"  # This stands for words that have been read.
_PROMISE = re.compile(
    r"(?i)guaranteed|we guarantee|guarantees|additional constraint|you (?:may|can) assume"
)
# A sentence that describes the input may also restrict it, if it has one of these.
_RISKY = re.compile(
    r"(?i)\b(?:distinct|unique|no|not|never|n't|none|always|must|at least|at most|exactly (?!\w+ (?:\w+ )?(?:lines?|integers?|numbers))"
    r"|valid|correct|regular|convex|(?:counter-? ?)?clockwise|ordered|parent|symmetric|acyclic|coprime|palindrom\w+"
    r"|exceed\w*|power of|decimal|same length|equal length|between \d|except|bracket sequence|random\w*|[<>])\b|\[picture\]"
)
_RISKY_IN_A_GLOSS = re.compile(
    r"(?i)\b(?:regular|convex|clockwise|must|always|balanced|decimal|parents?)\b|\[picture\]"
)
_FILLER = frozenset(
    """a all also an and any are as be both by each every for from given guaranteed guarantee has
    have holds hold here in input inputs integer integers integral is it it's its number numbers of
    on or s string strings such that the their there these they this to value values where which
    will with inclusive inclusively respectively satisfies satisfy satisfied additional constraint
    constraints test case cases testcase data only sequence array elements element graph edges form
    forms describe describes undirected represent represents means note additionally consisting
    consists consist contains contain containing english latin letters characters character length
    can you may assume at does following real whole line lines roads tests always long file single
    one pairs points condition conditions grid rows columns cells vertices between if when
    provided they're them these absolute coordinates moreover i e satisfying kinds two types
    other than made up rooted encodes representation coordinate positions position
    corresponding composed format""".split()  # noqa: SIM905
)
# In these patterns, `@` stands for a letter that is an index and no field.
_INDICES = r"@(?:(?:,| and) ?@)?"
_INDEX_RANGE = (
    r"(?<![+*<=>-] )(?<![\w_{|^])(?:[012] <=? @(?:(?:, ?| <=? | != )@)* <=? [\w|*^]+(?: ?[-+] ?\d)?"
    r"|@ (?:!=|<) @\b|@ = \d,[\d, ]*\.\.\. ?,? ?[\w-]+)(?![\w{]| ?[<>=*^+])"
)
_QUANTIFIER = (
    r"(?:\b(?:[Ff]or|[Ii]f|when|where)(?: all| each| every| any)?(?: integers?| pairs?(?: of)?)? ?"
    rf"(?:\(?{_INDICES}\b\)? ?)?(?:such that |with |where |satisfying )?)?"
    rf"\(?{_INDEX_RANGE}(?:(?:,| and) {_INDEX_RANGE})*(?:\)|(?: Rightarrow| implies|,? then)?)"
    rf"|\b[Ff]or (?:all|each|every|any) (?:valid )?{_INDICES}\b(?: from \d to [\w-]+)?"
)
_CONDITION = re.compile(
    r"(?i)\b(?:if|or|either|when|unless|otherwise|then|except|some|exists?|least)\b"
)


@dataclass
class ConstraintLines:
    variables: Variables
    tests: list[Input]  # These are the samples' tests. A rule is taken only if they all keep it.
    understood: list[str] = field(default_factory=list)
    open: list[str] = field(default_factory=list)
    guessed: list[str] = field(default_factory=list)  # The story and the samples suggest these.

    def read(self, sentence: str, words: Vocabulary, is_strict: bool = False) -> None:
        """Read a sentence. In a strict one, every word that is not understood leaves it open."""
        is_strict = is_strict or bool(_PROMISE.search(sentence))
        text = _without_quantifiers(sentence, words)
        for bound in bounds_in(text):
            if not self._read_all(bound, words, is_strict=True):
                self.open.append(bound)
        is_whole = self._read_all(without_bounds(text), words, is_strict)
        if not is_whole:
            self.open.append(sentence.rstrip(".;"))

    def _read_all(self, text: str, words: Vocabulary, is_strict: bool) -> bool:
        """Take what can be read, and return whether the rest says nothing of what is legal."""
        is_whole = True
        for pattern, claim in claims.CLAIMS:
            for match in list(re.finditer(pattern, text, re.IGNORECASE)):
                demands = list(claim(match, words))
                if demands and all([self._take_first(each) for each in demands]):  # noqa: C419
                    taken = _TAKEN.ljust(len(match[0]))
                    text = text[: match.start()] + taken + text[match.end() :]
                elif demands or claim in claims.ALWAYS_MEANT:
                    is_whole = is_whole and claim in claims.OFTEN_IDLE and not is_strict
        is_conditional = bool(_CONDITION.search(text))
        for formula in words.formulas_in(text):
            if not re.search("[<>=]", formula):
                continue
            if is_conditional and (is_strict or not re.search("<.*<", formula)):
                if is_strict:
                    return self._take_conditional(text, words)
                text = text.replace(formula, _TAKEN)
                continue
            chains = [line for chain in _chains(formula) for line in words.spelled(chain)]
            if all([self._take_first([each]) for each in chains]):  # noqa: C419
                for line in chains:
                    self._bound_by_the_last_index(line)
                text = text.replace(formula, _TAKEN)
            else:
                is_whole = False
        if is_strict:
            return is_whole and _is_filler(text, words)
        has_tree = any(re.search(r"connected\(|<=? \(?i\b", line) for line in self.understood)
        return is_whole and not _is_risky(text.replace("parent", "") if has_tree else text)

    def _bound_by_the_last_index(self, line: str) -> None:
        """Give `p[i] <= i` a bound that needs no index, from which the range of `p` follows."""
        if match := re.search(r"\b(\w+)\[i\] <=? \(?i\b(?: \+ (\d))?", line):
            rows = self.variables.rows_with(match[1]) or match[1]
            self._take_first([f"{match[1]}[i] < {rows}.length + {match[2] or 0}", ""])

    def _take_conditional(self, text: str, words: Vocabulary) -> bool:
        for formula in words.formulas_in(text):
            text = text.replace(formula, words.spelled(formula)[0])
        return self._take_first([text.strip(" .")])

    def _take_first(self, readings: list[str]) -> bool:
        """Take the first reading that the samples keep. An empty one demands nothing."""
        line = next((each for each in readings if not each or self.is_kept(each)), None)
        if line and line not in self.understood:
            self.understood.append(line)
        return line is not None or not readings

    def is_kept(self, line: str) -> bool:
        """Return whether the line is understood, and holds for every sample."""
        constraint = parse_program_constraints([line], self.variables, with_implied=False)[0]
        return constraint.is_understood and not any(map(constraint.violation, self.tests))

    def guess_from(self, statement: ContestStatement, words: Vocabulary) -> None:
        """Add the rules at which the story hints, and which the samples keep."""
        story = "\n".join([statement.legend, statement.constraints, statement.input])
        for sentence in sentences_of(f"{statement.legend}\n{statement.output}"):
            if _PROMISE.search(sentence):
                self.read(sentence, words)
        for readings in _hinted(story, words):
            line = next(filter(self.is_kept, readings), None)
            if line and not all(each in "; ".join(self.understood) for each in line.split("; ")):
                self.guessed.append(line)
        for each in words.format.fields:
            if each.type.is_text:
                self._guess_letters(each, story, words)
            elif each.type is FieldType.INT:
                self._guess_floor(each, words)

    def _guess_floor(self, field: Field, words: Vocabulary) -> None:
        """Take a number to be positive if the constraints only bound it, or its product, above."""
        name, lines = rf"\b{field.name}\b", "; ".join(self.understood)
        has_floor = rf"<=? (?:[\w\[\]]+, ?)*{name}(?! ?\*)|{name}\S* (?:>|in|==? )|\|{name}"
        if re.search(name, lines) and not re.search(has_floor, lines):
            floors = (f"{low} <= {words.item(field)}" for low in (1, 0))
            self.guessed += list(filter(self.is_kept, floors))[:1]

    def _guess_letters(self, field: Field, story: str, words: Vocabulary) -> None:
        item = words.item(field)
        if any(each.startswith((f"letters({item},", f"{item} in")) for each in self.understood):
            return
        seen = set(re.sub(r"[][', ]", "", str([test[field.name] for test in self.tests])))
        quoted = "".join(sorted(each for each in seen if f'"{each}"' in story))
        classes = claims.letters_in(re.sub(QUOTED, "", story))
        for letters in (quoted, *re.findall(r".-.|01|\(\)", classes), classes, quoted + classes):
            letters = "-" * ("-" in quoted) + letters.replace("-", "", "-" in quoted)
            if letters and self.is_kept(line := claims.alphabet(field, letters, words)):
                self.guessed.append(line)
                break
        for letter in quoted if len(quoted) > 2 and words.depth(field) else ():
            if self.is_kept(line := f'count({words.all_items(field)}[*] == "{letter}") == 1'):
                self.guessed.append(line)


def _without_quantifiers(sentence: str, words: Vocabulary) -> str:
    """Drop words such as "for all 1 <= i <= n". Without them, a rule can only demand more."""

    def unmatched_brackets(match: re.Match[str]) -> str:
        surplus = match[0].count("(") - match[0].count(")")
        return "(" * surplus + ")" * -surplus + " "

    letters = "".join(letter for letter in "ijk" if letter not in words.fields) or "_"
    return re.sub(_QUANTIFIER.replace("@", f"[{letters}]"), unmatched_brackets, sentence)


def _hinted(story: str, words: Vocabulary) -> Iterator[list[str]]:
    says = partial(re.search, string=story, flags=re.IGNORECASE)
    lists = [e for e in words.format.fields if words.depth(e) and e.type is FieldType.INT]
    is_graph = says(r"\b(?:graph|edges?|roads?|tree|corridors|bridges)\b")
    if is_graph:
        yield from claims.tree(None, words)
    if is_graph and says(
        r"\bconnected (?:\w+ ){0,2}graph|is connected\b(?! to| with)|(?:any|every|each) other"
    ):
        yield from claims.connected(None, words)
    for name, edges in claims.edge_lists(words)[:1] if is_graph else ():
        if says(
            r"\bsimple\b(?! path| cycle)|loops?\b|itself|two (?:different|distinct)"
        ) and not edges.count.endswith("-1"):
            yield [f"{edges.fields[0].name}[i] != {edges.fields[1].name}[i]"]
        if says(
            r"\bsimple\b(?! path| cycle)|multi(?:ple |-)?edges|(?:at most|more than) one"
        ) and not edges.count.endswith("-1"):
            yield [f"no_parallel_edges({name})"]
    for each in lists:
        near = rf"[^.]{{0,40}}\b{each.name}(?:{SUBSCRIPT}|\b(?! [a-z]{{3}}))"
        if says(r"(?:given|has|have|is|got|there's) (?:an?|two) permutation") or says(
            "permutation" + near
        ):
            yield claims.permutation(each, words)
        elif (
            says(
                r"(?:given|has|have|of|are)(?: \w+){0,3} (?:distinct|different|unique) (?:\w+ )?(?:integers|numbers|elements|values)|are (?:pairwise )?(?:distinct|different)"
            )
            and len(words.section_of(each).fields) == 1
        ):
            yield claims.distinct([each], words, are_tuples=False)
        if says(r"(?:given|has|have)(?: \w+){0,3} (?:sorted|non-decreasing|increasing)"):
            yield [f"strictly_sorted({each.name}[*])", f"sorted({each.name}[*])"]


def _chains(formula: str) -> list[str]:
    """Cut `1 <= n, m <= 9, 0 <= k < n` at the commas that end a chain of comparisons."""
    chains: list[str] = []
    pieces = re.split(r",(?![^({]*[)}]) ?", formula)
    for number, piece in enumerate(pieces):
        signs = len(re.findall("[<>!]=?|=", chains[-1])) if chains else 0
        following = next((each for each in pieces[number:] if re.search("[<>=]", each)), "")
        ends_with_a_name = bool(
            chains and re.search(r"<=? \|?[A-Za-z][^ ]*$|, \|?[A-Za-z][^ ]*$", chains[-1])
        )
        goes_on = ends_with_a_name and re.match(r"\|?[A-Za-z]\S* <", following)
        if signs and not following and not ends_with_a_name:
            break  # What is left belongs to words that were taken out.
        if chains and (not signs or not following or (signs == 1 and goes_on)):
            chains[-1] += f", {piece}"
        else:
            chains.append(piece)
    return chains


def _is_filler(text: str, words: Vocabulary) -> bool:
    text = re.sub(rf"[A-Za-z]+{SUBSCRIPT}|\w-th", " ", text)
    rest = re.findall(r"[A-Za-z']+\d*|\d+|[<>=]", text)
    return PICTURE not in text and all(w.lower() in _FILLER or w in words.fields for w in rest)


def _is_risky(text: str) -> bool:
    main, _, gloss = text.partition(DASH)
    if re.match(r"(?i)if |for example|please|.*\bhacks?\b", text):
        return False  # It explains what a value means.
    return bool(_RISKY.search(main) or _RISKY_IN_A_GLOSS.search(gloss))
