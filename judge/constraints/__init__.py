"""Constraints: one file for each family, with its wording, its check and its repair."""
