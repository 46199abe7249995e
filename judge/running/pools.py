"""What the judge asks of a pool of workers, and the choice between the local one and a cluster."""

from collections.abc import Generator, Iterable, Sequence
from pathlib import Path
from typing import Protocol

from judge.model.job import Job, Run
from judge.running.pool import LocalPool

_WARM_SLOTS = 2  # More would slow the run of a few cases.


class Pool(Protocol):
    """Runs jobs. Several threads may call `execute` at once."""

    size: int  # How many jobs can run at a time.
    width: int  # How many of those one call to `execute` may use. The caller may lower it.

    def execute(self, jobs: Iterable[Job]) -> Generator[Run, None, None]:
        """Yield each job's run, in the jobs' order. Closing the generator cancels the rest."""

    def interrupt(self) -> None:
        """Make `execute` raise KeyboardInterrupt, also on threads that Ctrl-C does not reach."""

    def close(self) -> None:
        """End the pool's processes and remove its folders."""


def open_pool(
    jobs: int | None,
    hidden: Sequence[Path],
    scheduler: str | None = None,
    cluster_hidden: Sequence[Path] = (),
) -> Pool:
    """Return a local pool that runs `jobs` at a time, or the cluster at the address `scheduler`.

    Solutions cannot read `hidden` on this machine, nor `cluster_hidden` on the cluster's. The
    caller closes the pool.
    """
    if scheduler:
        from judge.running.cluster import ClusterPool  # Only a cluster pays for this import.

        return ClusterPool(scheduler, list(cluster_hidden))
    pool = LocalPool(jobs, list(hidden))
    pool.warm_up(_WARM_SLOTS)
    return pool
