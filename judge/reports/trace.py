"""A trace as rows of text, folded to fit a screen."""

from judge.model.display import count, shorten
from judge.model.explanation import Step, Trace

_MAX_ROWS, _FIRST_ROWS = 28, 10
_MAX_DEPTH, _WIDTH = 8, 100


def folded(trace: Trace) -> str:
    """Show as many levels of calls as fit, and leave out the middle if even one does not."""
    outermost = int(trace.steps[0].function == "<module>")
    for depth in range(_MAX_DEPTH, 0, -1):
        rows = _rows(trace.steps, depth + outermost, with_lines=True)
        if len(rows) <= _MAX_ROWS:
            break
        calls = _rows(trace.steps, depth + outermost, with_lines=False)
        if depth > 2 and _MAX_ROWS // 4 < len(calls) <= _MAX_ROWS:  # It is a recursion.
            rows = calls
            break
    if (extra := len(rows) - _MAX_ROWS) > 1:
        rows[_FIRST_ROWS : _FIRST_ROWS + extra] = [f"... ({count(extra, 'step')}; --html has all)"]
    return "\n".join([*rows, *["... (it goes on)"] * trace.is_cut])


def _rows(steps: tuple[Step, ...], max_depth: int, with_lines: bool) -> list[str]:
    """A call at the greatest depth is shown with its result alone."""
    rows, open_calls = list[str](), list[int]()
    outermost = int(steps[0].function == "<module>")
    for step in steps:
        is_top = step.function == "<module>"
        if step.depth > max_depth or (is_top and step.kind != "line"):
            continue
        indent = "  " * (step.depth - outermost)
        values = [f"{name} = {shorten(each['text'])}" for name, each in step.changes.items()]
        if step.kind == "call":
            open_calls.append(len(rows))
            rows.append(f"{indent}{step.function}({shorten(', '.join(values), _WIDTH)})")
        elif step.kind in ("return", "raise") and open_calls:
            verb = "->" if step.kind == "return" else "raises"
            rows[open_calls.pop()] += f" {verb} {shorten(step.result['text'])}"
        elif step.kind == "line" and with_lines and (values or step.printed):
            values += [f"prints {step.printed.strip()!r}"] * bool(step.printed)
            rows.append(f"{indent}line {step.line}: {shorten(', '.join(values), _WIDTH)}")
        elif step.kind == "skip" and with_lines and rows and not rows[-1].endswith("..."):
            rows.append(f"{indent}...")
    return rows
