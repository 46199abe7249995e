"""From samples and timings to shares, sizes and exponents. Nothing here runs a solution."""
