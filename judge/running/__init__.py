"""From a solution to the facts of its run: languages, and the pool of workers."""
