"""Tells a statement from the header, the menus and the footer of its page."""

import re

from judge.model.site import Site

_MAX_TITLE = 80
_MAX_MENU = 200
_MENU_ITEM = (
    r"home|top|catalog|contests?|gym|problem ?set|problems?(?: list)?|groups|rating|help|jobs"
    r"|ranklists|tasks?|clarifications|submit(?: code)?|results|statistics|stats|analysis|tests"
    r"|queue|hacking|hacks|room|status|standings|custom (?:test|invocation)|editorial|discuss"
    r"|(?:my )?submissions|description|solutions|hide|english|japanese|codeforces|kattis|atcoder"
)
# The items of a menu may be copied with nothing between them.
_MENU = re.compile(rf"(?i)[\W_]*+(?:(?:{_MENU_ITEM})[\W_]*+){{0,20}}")
_ACCOUNT = re.compile(
    r"(?i)\b(?:log ?(?:in|out)|sign ?(?:in|out|up)|register)\W*$|^contest duration|problem set$"
)
TIME_LIMIT = r"time limit(?: per test)?\W{0,6}"
_TIME_LIMIT = re.compile(rf"(?i)\W{{0,9}}(?:cpu )?{TIME_LIMIT}(?:\d|$)")
_BUTTONS = re.compile(r"(?: Editorial|\u89e3\u8aac)[ /]*$|/$")
# A line such as these is code, a file's name, or a heading that any statement has.
_NO_TITLE = re.compile(
    r"(?i)[:,;]$|\w\.[a-z]{1,4}$|[=<>{}\\]|^(?:score|author|created)\b|(?:memory|time) limit"
    r"|^(?:problem|statement|problem statement|task|question)$"
)
_FOOTER = re.compile(
    r"(?m)Language:?\s?$|Source Code$|(?:Edit & )?Submit$|Facebook|Rule ?Glossary|Metadata$"
    r"|Codeforces \(c\)|Copyright |\u00a9|Privacy Policy|Terms of [Ss]ervice|Your submissions$"
    r"|\u2192 \w|(?:CPU )?Time limit\b"
)
_SITES = {
    Site.CODEFORCES: r"(?i)time limit per test|\bcodeforces\.com/",
    Site.ATCODER: r"Standard Input in the following format|\bScore ?: ?\d+ points|\batcoder\.jp/",
    Site.CSES: r"Time limit:\W{0,4}\d\.\d\d s\W{1,12}Memory limit:\W{0,4}\d+ MB|\bcses\.fi/",
    Site.KATTIS: r"CPU Time limit|\bkattis\.com/",
}
_PHRASE = re.compile(r"[A-Z][a-z]+(?: [A-Za-z]+)*+")


def site_of(text: str) -> Site | None:
    """Tell the site by its address, or by the way in which it words its limits or its input."""
    return next((site for site, sign in _SITES.items() if re.search(sign, text)), None)


def without_header(opening: str) -> tuple[str, str]:
    """Return the title, if there is one, and the text from there on.

    `opening` ends before the first section. On a page, the title is the last line that is no menu,
    above the limits or else above the story.
    """
    lines = opening.split("\n")
    sentences = (number for number, line in enumerate(lines) if _is_prose(line))
    limits = next((number for number, line in enumerate(lines) if _TIME_LIMIT.match(line)), None)
    start = next(sentences, len(lines)) if limits is None else limits
    above = [number for number in range(start) if not _is_menu(lines[number])]
    if not above:
        return "", opening
    is_page = any(map(_is_frame, lines[:start]))
    line = lines[above[-1] if is_page else above[0]]
    title = _BUTTONS.sub("", line.strip("#* \t")[: _MAX_TITLE + 1]).rstrip()
    is_marked = line.startswith("#") or (limits is not None and line == lines[above[-1]])
    if len(title) > _MAX_TITLE or _NO_TITLE.search(title) or not (is_marked or _is_a_name(title)):
        title = ""
    is_cut = is_page and (title or limits is not None)
    return title, "\n".join([title, *lines[start:]]) if is_cut else opening


def without_footer(ending: str, statement: str, ends_a_page: bool) -> str:
    """Return the text up to the page's footer. `ending` begins with a sample's answer.

    A line that the `statement` before it has too belongs to the answer, whatever it says. At the
    end of a whole page, a footer may begin with any other heading.
    """
    known = statement.casefold()

    def is_heading(text: str) -> bool:
        return bool(_PHRASE.fullmatch(text)) and text.casefold() not in known

    first_line = len(ending) - len(ending.lstrip())
    opening = ending[first_line:].partition("\n")[0].strip()
    has_headings = ends_a_page and not is_heading(opening)  # Or the answer is made of such phrases.
    for line in re.finditer(r"(?<=\n).+", ending):
        text = line[0].strip()
        is_usual = _FOOTER.match(ending, line.start()) and (ends_a_page or text not in statement)
        if line.start() > first_line and (is_usual or (has_headings and is_heading(text))):
            return ending[: line.start()]
    return ending


def _is_prose(line: str) -> bool:
    words = line.split()
    return len(words) > 12 or (len(words) > 1 and words[-1].endswith((".", ":", ",")))


def _is_a_name(line: str) -> bool:
    """A line of the story has words in small letters, and a title has few of them."""
    small = [word for word in line.split() if word[0].islower()]
    is_opening = re.match(r"(?:Given|You|There|Find|Print|Return|Count|For|An?) [a-z]", line)
    return not is_opening and sum(len(word) > 3 for word in small) < 2 and len(small) < 4


def _is_menu(line: str) -> bool:
    return len(line) <= _MAX_MENU and bool(_MENU.fullmatch(line) or _ACCOUNT.search(line))


def _is_frame(line: str) -> bool:
    """A heading in Markdown, such as `## Problem`, is the statement's own."""
    return _is_menu(line) and line.strip()[:1].isalnum()
