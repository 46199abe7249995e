"""The data that flows through a run. Nothing here starts a process or prints."""
