"""One module for each command, with a `main`. Only the one that is asked for is imported."""
