"""Reads the exact spelling of rules: formulas, comparisons and calls such as `sorted(a)`."""
