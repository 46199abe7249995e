"""Reads the text that LeetCode shows after a failed submission.

There `Output` is the wrong answer, and `Expected` the right one.
"""

import re

_INPUT = "Last Executed Input|Your Input|Input|Testcase|最后执行的输入|输入"
_EXPECTED = "Expected(?: Answer| Output)?|预期(?:结果|输出)?"
_OTHERS = "Output|Your Answer|Answer|Std ?out|标准输出|输出"
_LABEL = re.compile(
    rf"(?im)^[ \t]*+(?:(?P<input>{_INPUT})|(?P<expected>{_EXPECTED})|{_OTHERS})"
    r"[ \t]*+(?:[:\uff1a]|\r?$)"
)
_FAILURE = re.compile(
    r"(?im)^[ \t]*+(?:Wrong Answer|(?:Time|Memory|Output) Limit Exceeded|Runtime Error"
    r"|Last Executed Input|解答错误|超出(?:时间|内存|输出)限制|执行出错|最后执行的输入)[ \t:]*+\r?$"
)
_BUTTON = re.compile(
    r"(?im)^[ \t]*+(?:Use Testcase|Open Raw|View (?:more|all|less)|Editorial|Diff"
    r"|添加到测试用例|查看全部|查看更多)[ \t]*+\r?$"
)
_AFTER = re.compile(r"(?im)^[ \t]*+(?:Code|代码|Contribute a testcase|More challenges)\b")


def as_example(text: str) -> str:
    """Return the failure as a statement would write it, or any other text as it is."""
    labels = list(_LABEL.finditer(text))
    if not any(label["expected"] for label in labels) and not _FAILURE.search(text):
        return text
    parts: dict[str | None, str] = {}
    for label, following in zip(labels, [*labels[1:], None], strict=False):
        part = text[label.end() : following.start() if following else None]
        # What the solution printed lies between the two, and may have such words in it.
        if label.lastgroup != "input" or "input" not in parts:
            parts[label.lastgroup] = _AFTER.split(_BUTTON.sub("", part), maxsplit=1)[0].strip()
    if "input" not in parts and labels:
        parts["input"] = text[: labels[0].start()]
    if "input" not in parts:
        return text
    output = f"\nOutput: {parts['expected']}" if parts.get("expected") else ""
    return f"Input: {parts['input']}{output}"
