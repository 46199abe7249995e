"""Tells which problem a file solves, and imports that problem if the workspace lacks it."""
