"""Finds the part of a file that an editor's plugin for LeetCode would submit."""

import re

_COMMENT = rb"(?:\xef\xbb\xbf)?[ \t]*+(?:#++|//++|/\*++)[ \t]*+"
_START = re.compile(
    _COMMENT + rb"(?:@lc code=(?:start|begin)|@leet start|leetcode submit region begin)\b"
)
_END = re.compile(_COMMENT + rb"(?:@lc code=end|@leet end|leetcode submit region end)\b")
_ANY_MARK = re.compile(rb"@lc code=|@leet start|leetcode submit region")


def submitted_region(content: bytes) -> bytes:
    """Return the file with every line outside its marks made empty, or as it is without marks."""
    if not _ANY_MARK.search(content):
        return content
    kept, is_inside = [], False
    for line in content.splitlines():
        is_inside = is_inside and not _END.match(line)
        kept.append(line if is_inside else b"")
        is_inside = is_inside or bool(_START.match(line))
    region = b"\n".join(kept) + b"\n"
    return region if region.strip() else content
