"""The local pool's side of its contract with a runner. A shell script stands in for the runner."""

import marshal
import os
from contextlib import closing

import pytest

from judge.grading.classify import classify
from judge.model.job import Job, Launch, Program
from judge.model.limits import MB, Limits
from judge.running.pools import open_pool

# Dash has no clock of CPU time, so this reads the shell's own from /proc, in hundredths.
WORK = """
work() {
    until read -r _ _ _ _ _ _ _ _ _ _ _ _ _ user system _ </proc/$$/stat
        [ $((user + system)) -ge $1 ]; do :; done
}
"""
has_proc = pytest.mark.skipif(not os.path.exists("/proc/self"), reason="no /proc")


@pytest.fixture(scope="module")
def judged():
    with closing(open_pool(1, [])) as pool:

        def judged(script, limits, input="[]", is_stdio=False, **launch):
            command = ("/bin/sh", "-c", WORK + script)
            program = Program(is_stdio=is_stdio, launch=Launch(command, **launch))
            (run,) = pool.execute([Job(program, (input,), limits)])
            return classify(run, limits, lambda answer: None)[0], run

        yield judged


@has_proc
def test_a_runners_overhead_is_not_the_solutions_time(judged):
    limits, large = Limits(cpu_s=0.15), " " * 2 * MB
    report = """echo '{"overhead_s": 0.25, "notes": ["mind this"]}' >&5"""
    verdict, run = judged(f"work 25; echo 1 >&4; {report}", limits, large)
    assert (verdict, run.answers, run.notes) == ("AC", (1,), ("mind this",))
    assert run.cpu_s < 0.15

    verdict, run = judged("work 25; echo 1 >&4", limits, large)
    assert (verdict, run.stop) == ("TLE", None), "the grace itself excuses nothing"
    verdict, run = judged("work 6000", limits, large, is_stdio=True)
    assert (verdict, run.stop) == ("TLE", "cpu")
    assert run.cpu_s < 1, "a program gets no grace"


@pytest.mark.parametrize("report", ['{"overhead_s": "x"}', '{"overhead_s": NaN}', "{", "[1]"])
def test_a_damaged_report_is_ignored(judged, report):
    verdict, run = judged(f"echo 1 >&4; echo '{report}' >&5", Limits())
    assert (verdict, run.notes) == ("AC", ())
    assert 0 < run.cpu_s < 2


def test_memory_is_shown_as_it_was_and_a_runtime_has_its_allowance(judged):
    script = "dd if=/dev/zero of=/dev/null bs=60M count=1; echo 1 >&4"
    verdict, run = judged(script, Limits(memory_mb=40), spare_mb=40)
    assert (verdict, run.memory_mb > 60) == ("AC", True)
    verdict, run = judged(script, Limits(memory_mb=40), spare_mb=10)
    assert (verdict, run.memory_mb > 50) == ("MLE", True)


@pytest.mark.parametrize(("is_shared", "expected"), [(False, "AC"), (True, "OLE")])
def test_the_output_limit_can_cover_both_streams(judged, is_shared, expected):
    script = "head -c 700000 /dev/zero; head -c 700000 /dev/zero >&2"
    limits = Limits(output_mb=1, output_is_shared=is_shared)
    assert judged(script, limits, is_stdio=True)[0] == expected


def test_a_zygote_that_goes_between_programs_and_calls_gives_each_its_own_surroundings():
    facts = "[sys.getrecursionlimit(), vars(sys.modules['__main__']) is globals()]"

    def job(source, input, **program):
        code = marshal.dumps(compile(f"import sys\n{source}", "<solution>", "exec"))
        return Job(Program(code, **program), (input,), Limits())

    program = job(f"print(input(), {facts})", "word", is_stdio=True)
    call = job(f"def f(): print('aside'); return {facts}", "[]", entry="f", description=[None] * 2)
    with closing(open_pool(1, [])) as pool:
        runs = [(*run.answers, run.prints) for run in pool.execute([program, call] * 2)]
    assert runs == [("word [1000, True]\n", ""), ([500_000, False], "aside\n")] * 2
