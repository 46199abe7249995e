"""Where long work that belongs to no one solution says what it is doing, for a progress line."""

import logging

steps = logging.getLogger("judge.steps")
steps.propagate = False
steps.setLevel(logging.DEBUG)
