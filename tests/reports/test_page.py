"""The HTML page, as a browser sees it."""

import json
import re
from urllib.parse import unquote

import pytest
from browser import seen_in_a_browser
from planted import CASES, POWERS, PROBLEM

MARKUP = "</td><script>alert(1)</script><img src=x>"
_PROBE = """return {
    overflow: page.documentElement.scrollWidth - page.documentElement.clientWidth,
    images: all('img').map(image => image.naturalWidth > 0),
    scripts: all('script').length,
    outside: all('[src], [href]').filter(e => !/^(data:|#)/.test(
        e.getAttribute('src') || e.getAttribute('href'))).length,
    squares: all('.squares i').length,
    shaded: all('.source .code').filter(
        cell => !getComputedStyle(cell).backgroundColor.endsWith(', 0)')).length,
    text: escape(page.body.textContent),
}"""


@pytest.fixture
def browse(workspace):
    def browse(width):
        seen = seen_in_a_browser(workspace, _PROBE, width)
        return seen | {"text": unquote(seen["text"])}

    return browse


def test_a_profile_opens_wide_and_narrow(workspace, browse):
    workspace.write("cases/work/problem.yaml", PROBLEM)
    workspace.write("cases/work/cases.yaml", CASES)
    workspace.trace_briefly()
    workspace.measure_growth_roughly()
    workspace.write("mine.py", f"# {MARKUP}{'x' * 300}{POWERS[2]}")
    assert (
        workspace.command("profile", "mine.py", "--html", "page.html", "--time-limit=0.3").status
        == 1
    )
    for width in (1200, 360):
        seen = browse(width)
        assert seen["images"] == [True] * 3
        assert (seen["overflow"], seen["scripts"], seen["outside"]) == (0, 0, 0)
        assert seen["squares"] == 1
        assert seen["shaded"] >= 1
        assert MARKUP in seen["text"]


def test_names_inputs_and_prints_stay_text(workspace, browse):
    workspace.write("cases/echo/problem.yaml", 'signature: "echo(text: str) -> str"')
    case = {"name": f'">{MARKUP}1', "input": {"text": f"{MARKUP}2"}, "expected": "{{ 7 * 7 }}"}
    workspace.write("cases/echo/cases.yaml", json.dumps([case]))
    source = f"def echo(text):\n print('{MARKUP}3 \\x1b \\u202e')\n return '\\ud800'"
    workspace.write("<b>mine.py", source)
    assert workspace.command("run", "<b>mine.py", "--html=page.html").status == 1
    seen = browse(360)
    assert (seen["overflow"], seen["scripts"], seen["images"]) == (0, 0, [])
    for text in [f"{MARKUP}1", f"{MARKUP}2", rf"{MARKUP}3 \x1b \u202e", "{{ 7 * 7 }}", "<b>mine"]:
        assert text in seen["text"]


def test_a_page_replaces_only_a_page(add):
    mine = add.write("mine.py", "def add(a, b): return a + b")
    outcome = add.command("run", "--html", "mine.py", "add")
    assert outcome.status == 2
    assert "exists and is not a report" in outcome.err
    assert mine.read_text() == "def add(a, b): return a + b"
    for _ in range(2):
        assert add.command("run", "mine.py", "--html", "out/report").status == 0
    assert add.command("run", "mine.py", "--html=-", "--json=-").status == 2


def test_every_kind_of_row_has_a_place_on_the_page(add):
    add.write("all/right.py", "def add(a, b): return a + b")
    add.write("all/broken.py", "def add(a, b): return a +")
    add.write("all/stranger.py", "def unknown(): pass")
    page = add.command("run", "all", "--html=-").out
    assert page.startswith("<!doctype html>")
    for text in ["right.py", "SyntaxError", "cannot tell its problem"]:
        assert text in page


def test_a_plain_run_imports_no_plotting_or_template_library(add):
    imported = add.command("run", "add", PYTHONPROFILEIMPORTTIME="1").err
    assert "judge.search.run" in imported
    assert not re.search("matplotlib|jinja2|numpy|memory_profiler|psutil", imported)
