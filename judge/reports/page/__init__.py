"""The report as one self-contained HTML page. It is imported only when one is asked for."""
