"""Draws small trees and grids as text."""

from judge.model.data import Value

_MAX_WIDTH, _MAX_ROWS = 64, 20


def tree_drawing(levels: list[Value], order: list[int]) -> str | None:
    """Return a row for each level. `order` has the nodes' positions, from left to right."""
    starts, width = {}, 0
    for position in order:
        starts[position], width = width, width + len(str(levels[position])) + 1
    if width > _MAX_WIDTH or len(order) < 2:
        return None
    written, depths = sorted(order), {0: 0}
    rows: list[list[str]] = []
    for number, position in enumerate(written):
        if depths[position] == len(rows):
            rows.append([" "] * width)
        row, text, start = rows[depths[position]], str(levels[position]), starts[position]
        for child in (2 * number + 1, 2 * number + 2):
            if child in starts:
                depths[child] = depths[position] + 1
                low, high = sorted((starts[child], start))
                row[low:high] = "-" * (high - low)
                row[starts[child]] = "."
        row[start : start + len(text)] = text
    return "\n".join("".join(row).rstrip() for row in rows) if len(rows) <= _MAX_ROWS else None


def grid_drawing(grid: list[Value]) -> str | None:
    """Return the rows with their cells aligned, if all the rows are equally long."""
    if not 2 <= len(grid) <= _MAX_ROWS or len({len(row) for row in grid}) > 1 or not grid[0]:
        return None
    width = max(len(str(cell)) for row in grid for cell in row)
    rows = [" ".join(str(cell).rjust(width) for cell in row) for row in grid]
    return "\n".join(rows) if len(rows[0]) <= _MAX_WIDTH else None
