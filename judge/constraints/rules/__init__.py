"""The rules, one file for each family.

A rule knows nothing of how it was worded. `str` gives its exact spelling, which `notation/` reads.
"""
