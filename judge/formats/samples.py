"""Finds the samples that contest tools keep beside a solution, and reads them for `--cases`."""

import glob
import os
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from judge.formats.companion import is_cph_file, read_cph_cases, read_cph_file
from judge.formats.in_out_files import Pair, PairFinder, is_input_file, is_sample_input
from judge.hooks import hookimpl
from judge.model.display import count
from judge.model.errors import InputError, location, logger
from judge.model.limits import Limits
from judge.model.problem import Case, Problem
from judge.model.solution import Solution

_FOLDERS = ("test", "tests", "sample", "samples", "testcases", "examples")
_MAX_NAMED = 3
_SCRATCH = re.compile(r"(?i)in(put)?(\.txt)?")  # People paste whatever they are trying into it.
# A contest's problems go by letters, and a later letter such as `x` is just a name.
_LETTERED = re.compile(r"(?i)[a-m](?![a-z])")
_PLAINLY_A_SAMPLE = re.compile(r"(?i).*\d.*|(in|input|sample|test)(\..*)?")


@dataclass(frozen=True)
class Samples:
    """The samples of one solution: pairs of files, or else a file of cph's."""

    pairs: tuple[Pair, ...] = ()
    cph_file: Path | None = None
    limits: Limits = field(default_factory=Limits)

    @property
    def files(self) -> list[Path]:
        paths = [path for pair in self.pairs for path in (pair.input, pair.answer)]
        return list(filter(None, [self.cph_file, *paths]))

    @property
    def phrase(self) -> str:
        """Words such as "2 samples: test/1.in, test/2.in"."""
        if self.cph_file:
            return f"the tests and limits in {location(self.cph_file)}"
        return _listed(self.pairs)

    def cases(self, problem: Problem) -> list[Case]:
        if self.cph_file:
            return read_cph_cases(self.cph_file, problem)
        return [pair.read(problem) for pair in self.pairs]


@dataclass(frozen=True, eq=False)
class SamplePlugin:
    """Offers samples as the cases of one problem."""

    problem_id: str
    samples: Samples

    @hookimpl
    def judge_cases(self, problem: Problem) -> list[Case]:
        return self.samples.cases(problem) if problem.id == self.problem_id else []


class SampleReader:
    """Reads the files that `--cases` names, if they are samples."""

    def __init__(self, problem: Problem) -> None:
        self._problem, self._finder = problem, PairFinder()

    def takes(self, path: Path) -> bool:
        """For a function, a file such as `input.txt` holds pasted cases instead."""
        if is_input_file(path) or is_cph_file(path):
            return True
        return not self._problem.task.signatures and is_sample_input(path)

    def read(self, path: Path) -> list[Case]:
        if is_cph_file(path):
            return read_cph_cases(path, self._problem)
        return [self._finder.pair_of(path).read(self._problem)]

    def answer_file(self, path: Path) -> Path | None:
        return None if is_cph_file(path) else self._finder.pair_of(path).answer


def is_for_a_program(path: Path) -> bool:
    """Return whether the file can only be a sample for a program that reads standard input."""
    if is_input_file(path) or is_cph_file(path):
        return True
    return is_sample_input(path) and PairFinder().pair_of(path).answer is not None


def sample_files_in(folder: Path) -> list[Path]:
    """Return the inputs in a folder that `--cases` names, or else the one file of cph's there."""
    finder = PairFinder()
    for place in (folder, *_sample_folders(finder, folder)):
        if pairs := finder.pairs_in(place):
            return [pair.input for pair in _without_scratch(pairs)]
    stored = sorted([*folder.glob("*.prob"), *folder.glob(".cph/*.prob")])
    if len(stored) > 1:
        raise InputError(f"holds cph's tests for {len(stored)} solutions; name one .prob", folder)
    return stored


def samples_beside(solution: Solution, is_source: Callable[[Path], bool]) -> Samples | None:
    """Return the solution's samples, from the first place that has any with an answer."""
    if (cph_file := _cph_file(solution.path)) and (sent := read_cph_file(cph_file)).samples:
        if sent.is_interactive:
            remedy = "give --interactor, and its inputs with --cases"
            raise InputError(f"its problem is interactive; {remedy}", cph_file)
        return Samples(cph_file=cph_file, limits=sent.limits)
    nearby = _Nearby(solution.path, is_source)
    found = [
        [_unless_its_own_output(pair, solution) for pair in _without_scratch(pairs)]
        for pairs in nearby.candidates()
        if pairs
    ]
    answered = (pairs for pairs in found if any(pair.answer for pair in pairs))
    chosen = next(answered, found[0] if found else [])
    if not any(map(nearby.is_named_for_it, chosen)) and (left_out := nearby.of_other_letters()):
        fault = f"{location(solution.path)} is not judged on {_listed(left_out)}"
        logger.info(f"{fault}; the first letter names another problem, so give --cases to use any")
    return Samples(tuple(chosen)) if chosen else None


def _listed(pairs: Sequence[Pair]) -> str:
    names = [location(pair.input) for pair in pairs]
    if len(names) > _MAX_NAMED:
        return f"{count(len(names), 'sample')}: {names[0]} to {names[-1]}"
    return f"{count(len(names), 'sample')}: {', '.join(names)}"


def _cph_file(solution: Path) -> Path | None:
    """Its name holds a digest of where the solution was, so a folder that has moved has several."""
    pattern = glob.escape(solution.name) + "_" + "[0-9a-f]" * 32 + ".prob"
    folder = solution.parent / ".cph"
    return max(
        [*folder.glob(pattern), *folder.glob(f".{pattern}")], key=os.path.getmtime, default=None
    )


class _Nearby:
    """The pairs that lie beside a solution or in its sample folders, and whose they may be."""

    def __init__(self, solution: Path, is_source: Callable[[Path], bool]) -> None:
        self._finder, folder = PairFinder(), solution.parent
        self._stem = solution.stem.casefold()
        self._stems = {path.stem.casefold() for path in folder.glob("*") if is_source(path)}
        self._stems.add(self._stem)
        self._places = [*_sample_folders(self._finder, folder), folder]
        self._pairs_by_place = list(map(self._finder.pairs_in, self._places))

    def candidates(self) -> Iterator[list[Pair]]:
        """Yield the pairs of each place that may be the solution's, the likeliest first."""
        for place in self._places:
            yield from map(self._finder.pairs_in, self._finder.named(place, self._stem))
        # The cases 1, 2 and 3 are all those of `1.cpp`, unless there is a `2.cpp`.
        if not self._stem.isdecimal() or any(map(str.isdecimal, self._stems - {self._stem})):
            for pairs in self._pairs_by_place:
                yield list(filter(self.is_named_for_it, pairs))
        for pairs in self._pairs_by_place:
            yield [pair for pair in self._unowned(pairs) if not self._has_other_letter(pair)]

    def is_named_for_it(self, pair: Pair) -> bool:
        return _owner(pair.input, self._stems) == self._stem

    def of_other_letters(self) -> list[Pair]:
        """Return the samples that are left out only for their first letter."""
        unowned = (pair for pairs in self._pairs_by_place for pair in self._unowned(pairs))
        return list(filter(self._has_other_letter, unowned))

    def _unowned(self, pairs: list[Pair]) -> list[Pair]:
        """Return the pairs that are samples, and are not named for another solution."""
        # A scratch program such as `test.cpp` does not own `test1.in`.
        others = self._stems - {self._stem, *_FOLDERS, "in", "input"}
        return [pair for pair in pairs if _is_sample(pair) and not _owner(pair.input, others)]

    def _has_other_letter(self, pair: Pair) -> bool:
        name = pair.input.name.casefold()
        return bool(
            _LETTERED.match(self._stem) and _LETTERED.match(name) and name[0] != self._stem[0]
        )


def _sample_folders(finder: PairFinder, folder: Path) -> list[Path]:
    return [path for name in _FOLDERS for path in finder.named(folder, name) if path.is_dir()]


def _owner(input: Path, stems: set[str]) -> str | None:
    """Return the longest stem with which the name begins, as `a1.in` does with `a`."""
    name = input.name.casefold()
    for stem in sorted(stems, key=len, reverse=True):
        following = name[len(stem) :][:1]
        goes_on = following.isalpha() or (following.isdecimal() and stem[-1].isdecimal())
        if name.startswith(stem) and not goes_on:
            return stem
    return None


def _is_sample(pair: Pair) -> bool:
    """An input with no answer needs a telling name, since `MANIFEST.in` is no sample."""
    return bool(pair.answer or _PLAINLY_A_SAMPLE.fullmatch(pair.input.name))


def _without_scratch(pairs: list[Pair]) -> list[Pair]:
    kept = [pair for pair in pairs if not _SCRATCH.fullmatch(pair.input.name)]
    return kept if any(pair.answer for pair in kept) else pairs


def _unless_its_own_output(pair: Pair, solution: Solution) -> Pair:
    """A solution that names the file, as for `freopen`, has written it."""
    if pair.answer and re.search(rf"""["'/]{re.escape(pair.answer.name)}["']""", solution.text):
        return replace(pair, answer=None)
    return pair
