"""Runs one trusted solution, and keeps its responses. Only `references/` may import this."""

import hashlib
import json
from collections.abc import Collection, Generator, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from functools import cached_property

from judge.judging.harness import Harness
from judge.judging.series import attempts_in_series
from judge.judging.spec import ProblemSpec
from judge.judging.trial import Trial
from judge.languages.cache import Key, cached
from judge.model.case import Case
from judge.model.data import Value
from judge.model.errors import JudgeError
from judge.model.language import CompileError
from judge.model.result import Attempt
from judge.model.solution import Solution
from judge.model.text import Text, chunks_of
from judge.model.verdict import Verdict

_MEMORY_FACTOR = 4


@dataclass(frozen=True)
class Response:
    """How it did on one input."""

    verdict: Verdict
    message: str = ""
    answer: Value = None
    cpu_s: float = 0.0
    memory_mb: float = 0.0

    @classmethod
    def of(cls, attempt: Attempt) -> "Response":
        run = attempt.run
        answer = run.answers[-1] if attempt.verdict is Verdict.AC else None
        return cls(attempt.verdict, attempt.message, answer, run.cpu_s, run.memory_mb)


class _NotToBeKept(Exception):
    pass


@dataclass
class TrustedProgram:
    harness: Harness
    spec: ProblemSpec
    solution: Solution
    time_factor: int  # It has this many times the problem's limit, since it may be a brute force.

    @cached_property
    def trial(self) -> Trial:
        try:
            trial = self.harness.trial(self.solution, self.spec)
        except CompileError as error:
            raise JudgeError(f"the reference {self.solution.name} gets CE: {error}") from None
        cpu_s = self.time_factor * trial.limits.cpu_s
        memory_mb = _MEMORY_FACTOR * trial.limits.memory_mb
        limits = replace(trial.limits, cpu_s=cpu_s, memory_mb=memory_mb)
        return trial.under(limits).allowing_other_answers()

    def within(self, cpu_s: float | None) -> Trial:
        return self.trial if cpu_s is None else self.trial.with_time_limit(cpu_s)

    @cached_property
    def example_attempts(self) -> list[Attempt]:
        """Its own attempts on the legal examples that have a written answer."""
        written = [case for case in self.spec.examples if case.expected is not None]
        return list(self.trial.attempts([c for c in written if not self.spec.violation(c.input)]))

    def _quickest_example(self) -> Attempt | None:
        passed = (each for each in self.example_attempts if each.verdict is Verdict.AC)
        return min(passed, key=lambda each: each.run.cpu_s, default=None)

    def responses(
        self, cases: Sequence[Case], cpu_s: float | None, encoded: Sequence[Text] = ()
    ) -> Generator[Response, None, None]:
        """Start it afresh for each input, so that state that leaks spoils no answer.

        A single case may come `encoded` already.
        """
        trial = self.within(cpu_s)
        if encoded and cases:
            (case,), (run,) = cases, trial.pool.execute([trial.job(cases, encoded)])
            yield Response.of(trial.judge(case, run))
            return
        with closing(attempts_in_series(trial, cases, self._quickest_example)) as attempts:
            yield from map(Response.of, attempts)

    def kept_responses(
        self,
        cases: Sequence[Case],
        cpu_s: float | None,
        encoded: Sequence[Text],
        faults: Collection[Verdict],
    ) -> Generator[Response, None, None]:
        """Keep the responses, since each edit of a solution asks for the same ones again.

        They end at the first of the `faults`, and then none is kept.
        """
        responses: list[Response] = []

        def ask() -> list[Value]:
            with closing(self.responses(cases, cpu_s, encoded)) as coming:
                for response in coming:
                    responses.append(response)
                    if response.verdict in faults:
                        raise _NotToBeKept
            return list(map(vars, responses))

        def key() -> Key:
            texts = encoded or [self.spec.task.encode(case.input) for case in cases]
            return [*self.cache_key, *map(_key_of_input, texts), f"its responses in {cpu_s} s"]

        with suppress(_NotToBeKept):
            if self.spec.task.has_huge_answers:
                kept = self.spec.kept.get(key, ask)
            else:
                folder = cached(
                    key(), lambda new: (new / "responses").write_text(json.dumps(ask()))
                )
                kept = json.loads((folder / "responses").read_bytes())
            responses = [Response(**each | {"verdict": Verdict(each["verdict"])}) for each in kept]
        yield from responses

    @property
    def cache_key(self) -> list[str | bytes]:
        """All that decides its answer to an input."""
        trial = self.trial
        setting = repr((trial.language.tools_key, self.spec.task.signatures, trial.limits))
        setting += trial.program.dependencies.digest + repr(self.spec.problem.files)
        return [self.solution.source, *trial.program.files.values(), setting]


def _key_of_input(text: Text) -> str:
    """A file is known by its content, since an edit leaves its path as it was."""
    if isinstance(text, str):
        return text
    digest = hashlib.sha256()
    for chunk in chunks_of(text):
        digest.update(chunk)
    return digest.hexdigest()
