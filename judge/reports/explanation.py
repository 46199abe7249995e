"""What `explain` adds to a failure: the trace, the lines to blame, and last the fix."""

from collections.abc import Iterator

from judge.model.display import shorten
from judge.model.result import Result
from judge.reports.figures import growth_facts
from judge.reports.trace import folded


def explained_facts(result: Result) -> Iterator[tuple[str, str]]:
    """Yield the label and the text of each part."""
    explanation = result.explanation
    if explanation is None:
        return
    if explanation.trace and (rows := folded(explanation.trace)):
        yield "trace", rows
    if explanation.growth and explanation.growth.points and result.limits:
        facts = growth_facts(explanation.growth, result.limits)
        yield "growth", "\n".join(f"{name}: {text}" for name, text in facts if name != "memory")
    for index, suspect in enumerate(explanation.suspects):
        source = shorten(result.solution.line(suspect.line), 100)
        yield "or" if index else "suspect", f"line {suspect.line}: {source}\n  {suspect.reason}"
    if fix := explanation.fix:
        diff = [f"@@ line {fix.line} @@", f"-{fix.before}", *[f"+{fix.after}"] * bool(fix.after)]
        yield "fix", "\n".join([*diff, f"with this edit it passes {fix.proof}"])
    yield from (("note", note) for note in explanation.notes)
