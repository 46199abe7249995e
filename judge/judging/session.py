"""What lasts from one run of `--watch` to the next: the workers, the inputs and the answers."""

import os
import site
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path

from judge.judging.kept import Entries, Kept
from judge.model.problem import Problem
from judge.running.pools import Pool, open_pool


class Session:
    """The problem and its cases are read anew for each run, and so is every solution."""

    def __init__(self) -> None:
        # It digests all of a problem's files. Each run sets its own.
        self.fingerprint: Callable[[Problem], str] = lambda problem: ""
        self._entries: dict[str, tuple[str, Entries]] = {}  # Each problem's has its fingerprint.
        self._pool: Pool | None = None
        self._pool_setting: object = None

    def kept_for(self, problem: Problem) -> Kept:
        """Return what is kept for the problem, which is nothing if any of its files has changed."""

        @cache  # The samples mostly need nothing from here, and need not wait for the digest.
        def entries() -> Entries:
            fingerprint = self.fingerprint(problem)
            if problem.id not in self._entries or self._entries[problem.id][0] != fingerprint:
                self._entries[problem.id] = fingerprint, {}
            return self._entries[problem.id][1]

        return Kept(entries)

    def forget(self) -> None:
        """Drop all the inputs and answers."""
        self._entries.clear()

    def pool(
        self,
        jobs: int | None,
        hidden: Sequence[Path],
        scheduler: str | None,
        cluster_hidden: Sequence[Path],
    ) -> Pool:
        """Return the last run's pool if it fits, or else a new one, as `open_pool` does."""
        setting = jobs, hidden, scheduler, cluster_hidden, _installed_at()
        if self._pool is None or setting != self._pool_setting:
            self.close()
            self._pool = open_pool(jobs, hidden, scheduler, cluster_hidden)
            self._pool_setting = setting
        self._pool.width = self._pool.size
        return self._pool

    def close(self) -> None:
        """End the workers. A later run starts new ones."""
        pool, self._pool = self._pool, None
        if pool:
            pool.close()


def _installed_at() -> list[int]:
    """Return when packages were last installed. A worker can import only those that it found."""
    folders = [*site.getsitepackages(), site.getusersitepackages()]
    return [os.stat(folder).st_mtime_ns for folder in folders if os.path.isdir(folder)]
