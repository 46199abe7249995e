"""Asks a checker that is called as testlib's are: `FILE input output answer`.

It is trusted as `problem.py` is, so it runs under limits, but unconfined.
"""

import tempfile
from dataclasses import dataclass
from pathlib import Path

from judge.formats import testlib
from judge.formats.packages.validator_programs import as_plain_file, build_own_program
from judge.languages.tool_process import run_tool
from judge.model.display import shorten
from judge.model.errors import JudgeError
from judge.model.text import Text

_MAX_MESSAGE = 600


@dataclass(frozen=True)
class _Ruling:
    status: int
    message: str
    has_crashed: bool

    @property
    def ending(self) -> str:
        how = f"signal {-self.status}" if self.status < 0 else f"status {self.status}"
        return f"{how}: {self.message}" if self.message else how


class CheckerProgram:
    def __init__(self, path: Path) -> None:
        """Build the checker, or raise InputError."""
        self._command = build_own_program(path, "checker")
        self._has_accepted = False  # Once it has, a crash is likelier to be the output's fault.

    def fault(self, input: Text, output: Text, answer: Text | None) -> str | None:
        """Say what is wrong with the output, or raise JudgeError if the checker cannot tell.

        Without an answer, the output stands in for it. Then only its validity is checked.
        """
        ruling = self._ask(input, output, output if answer is None else answer)
        if ruling.status == 0:
            return None
        if ruling.status == testlib.POINTS:
            raise JudgeError(f"the checker gives points, and nothing is scored ({ruling.ending})")
        if answer is not None and (on_answer := self._ask(input, answer, answer)).status:
            raise JudgeError(f"the checker refuses the expected answer too ({on_answer.ending})")
        if ruling.status == testlib.FAILED and answer is not None:
            raise JudgeError(f"the checker gives no verdict on this output ({ruling.ending})")
        if ruling.status in (*testlib.REJECTED, testlib.FAILED) and not ruling.has_crashed:
            return (
                f"the checker says: {ruling.message}"
                if ruling.message
                else "the checker rejects it"
            )
        if answer is None and not self._has_accepted:
            raise JudgeError(
                f"the checker crashes on this output, and has accepted none ({ruling.ending})"
            )
        return f"the output seems malformed, since the checker crashes on it ({ruling.ending})"

    def _ask(self, *texts: Text) -> _Ruling:
        files = list(map(as_plain_file, texts))
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            paths = [str(file.path.absolute()) for file in files]
            status, printed = run_tool([*self._command, *paths], Path(folder), is_capped=False)
        if status == 0:
            self._has_accepted = True
        has_crashed, lines = testlib.has_crashed(printed), testlib.message_lines(printed.strip())
        message = shorten("\n".join(lines[-1:] if has_crashed else lines), _MAX_MESSAGE)
        return _Ruling(status, message, has_crashed)
