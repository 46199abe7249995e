"""Executes jobs on the workers of a Dask cluster. They share no disk with the host."""

import logging
import shutil
import socket
import sys
import threading
import time
from collections import deque
from collections.abc import Generator, Iterable
from contextlib import closing
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import Any

from judge.model.errors import InputError, JudgeError
from judge.model.job import Fault, Job, Run
from judge.model.text import TextFile, read_text, size_of
from judge.running.pool import LocalPool

_CONNECT_S = 10
_NO_WORKER_S = 60  # After this long without any worker, the work is given up.
_TRIES = 3
# One task holds a batch of jobs, since a task costs as much as several of them.
_MAX_JOBS, _MAX_BYTES = 25, 2**22
_TASK_S = 0.5  # After this a task hands back what it has, so that a cancelled one ends soon.

_thread = threading.local()  # On a worker, each thread keeps a pool of its own.


class ClusterPool:
    """A `Pool` on the cluster whose scheduler is at `address`."""

    def __init__(self, address: str, hidden: list[Path]) -> None:
        try:
            import distributed
        except ImportError:
            raise InputError(
                "--scheduler needs Dask; pip install 'judge-harness[cluster]'"
            ) from None
        logging.getLogger("distributed").setLevel(logging.CRITICAL)
        connect: Any = distributed.Client
        self._hidden, self._is_stopping = hidden, False
        try:
            self._client = connect(address, timeout=_CONNECT_S, set_as_default=False)
        except Exception as error:
            remedy = "check the address, and that `dask scheduler` runs there"
            raise InputError(f"cannot reach the scheduler {address}: {error}; {remedy}") from None
        try:
            self._client.wait_for_workers(1, timeout=_CONNECT_S)
            self._client.run(_is_ready)
        except Exception as error:
            self.close()
            fault = (
                "no worker"
                if isinstance(error, TimeoutError)
                else f"a worker that fails: {error!r}"
            )
            remedy = f"install judge-harness on each, and start it with `dask worker {address}`"
            raise InputError(f"the scheduler has {fault}; {remedy}") from None
        self.size = self.width = sum(self._client.nthreads().values())

    def execute(self, jobs: Iterable[Job]) -> Generator[Run, None, None]:
        """Yield each job's run, in the jobs' order. Closing the generator cancels the rest."""
        waiting = iter(jobs)
        sent: deque[tuple[list[Job], Any]] = deque()
        try:
            while True:
                while len(sent) <= self.width and (batch := _next_batch(waiting)):
                    sent.append((batch, self._submit(batch)))
                if not sent:
                    return
                batch, future = sent[0]
                runs = self._runs(batch, future)
                sent.popleft()
                yield from runs
                if rest := batch[len(runs) :]:
                    sent.appendleft((rest, self._submit(rest)))
        finally:
            for _, future in sent:
                future.release()

    def interrupt(self) -> None:
        """Make `execute` raise KeyboardInterrupt, also on threads that Ctrl-C does not reach."""
        self._is_stopping = True

    def close(self) -> None:
        """Leave the cluster, which goes on running."""
        self._client.close()

    def _submit(self, batch: list[Job]) -> Any:
        return self._client.submit(_execute, _Payload(batch, self._hidden), pure=False)

    def _runs(self, batch: list[Job], future: Any) -> list[Run]:
        """Return the runs of the batch's first jobs, and send it again if its worker fails.

        Dask itself runs a task again when its worker dies, but only a few times.
        """
        for _ in range(_TRIES):
            try:
                runs: list[Run] = self._result(future)
                if runs[0].fault is not Fault.JUDGE:
                    return runs[:-1] if runs[-1].fault is Fault.JUDGE else runs
                failure = runs[0].error
            except JudgeError:
                raise
            except Exception as error:
                failure = f"the cluster failed: {error!r}"
            if self._client.status != "running":
                break
            future = self._submit(batch)
        raise JudgeError(failure)

    def _result(self, future: Any) -> Any:
        worker_seen_at = time.monotonic()
        while not self._is_stopping:
            try:
                return future.result(timeout=1)
            except TimeoutError:
                if self._client.nthreads():
                    worker_seen_at = time.monotonic()
                if time.monotonic() - worker_seen_at > _NO_WORKER_S:
                    raise JudgeError("the cluster has no worker left; start one") from None
        raise KeyboardInterrupt


class _Payload:
    """Holds a task's arguments, since Dask would search a plain list for tasks of its own."""

    def __init__(self, jobs: list[Job], hidden: list[Path]) -> None:
        if any(job.interactor for job in jobs):
            raise JudgeError("an interactor runs only on this machine; leave out --scheduler")
        self.jobs = [replace(job, inputs=tuple(map(read_text, job.inputs))) for job in jobs]
        self.hidden, self.python = hidden, sys.implementation.cache_tag


def _next_batch(jobs: Iterable[Job]) -> list[Job]:
    batch, size = [], 0
    for job in islice(jobs, _MAX_JOBS):
        batch.append(job)
        size += sum(map(size_of, job.inputs))
        if size > _MAX_BYTES:
            break
    return batch


def _is_ready() -> bool:
    """Do nothing. A worker can call this only if it has the judge installed."""
    return True


def _execute(payload: _Payload) -> list[Run]:
    """Run the first of the jobs on this worker, and more of them while there is time."""
    from distributed import get_worker

    machine = f"{socket.gethostname()} ({get_worker().name})"
    if getattr(_thread, "hidden", None) != payload.hidden:
        if hasattr(_thread, "pool"):
            _thread.pool.close()
        package = Path(__file__).resolve().parents[1]
        _thread.pool, _thread.hidden = LocalPool(1, [package, *payload.hidden]), payload.hidden
    runs, started = [], time.monotonic()
    for job in payload.jobs:
        try:
            with closing(_thread.pool.execute([_for_this_machine(job, payload)])) as done:
                run = next(done)
        except JudgeError as error:
            run = Run(fault=Fault.JUDGE, error=str(error))
        answers = tuple(read_text(a) if isinstance(a, TextFile) else a for a in run.answers)
        said = f"on the worker {machine}: {run.error}" if run.fault is Fault.JUDGE else run.error
        runs.append(replace(run, answers=answers, error=said, machine=machine))
        if run.fault is Fault.JUDGE or time.monotonic() - started > _TASK_S:
            break
    return runs


def _for_this_machine(job: Job, payload: _Payload) -> Job:
    """Return the job with this machine's own runtime, if the host's is not at the same place."""
    launch = job.program.launch
    if launch is None and payload.python != sys.implementation.cache_tag:
        raise JudgeError(f"its Python is not the host's {payload.python}; install that version")
    if launch is None or not launch.tool or Path(launch.command[0]).exists():
        return job
    if not (found := shutil.which(launch.tool)):
        raise JudgeError(f"{launch.tool} is not installed; install it on every worker")
    tool = Path(found).resolve()
    home = tool.parents[1]
    matches = [path for pattern in launch.home_reads for path in home.glob(pattern)]
    more = [str(path.resolve().parent) for path in matches]
    reads = (*launch.reads, str(tool.parent), str(home / "lib"), *more)
    launch = replace(launch, command=(str(tool), *launch.command[1:]), reads=reads)
    return replace(job, program=replace(job.program, launch=launch))
