"""Opens a page in Chromium, and tells what a script finds there."""

import json
import os
import re
import shutil
import subprocess

import pytest

_FLAGS = """--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking
--disable-component-update --disable-sync --allow-file-access-from-files --dump-dom"""
# The page allows no script but its own, so it is measured from a frame round it.
_FRAME = """<script>function look(page) {
    const all = selector => [...page.querySelectorAll(selector)];
    %s
}</script>
<iframe src="page.html" width="%d" height="900"
    onload="document.title = JSON.stringify(look(this.contentDocument))"></iframe>"""


def seen_in_a_browser(workspace, script, width):
    """Return what the script returns. It has `page`, which is page.html, and `all(selector)`."""
    browser = shutil.which("chromium") or shutil.which("chromium-browser")
    if not browser:
        assert not os.environ.get("CI"), "CI must install Chromium"
        pytest.skip("Chromium is not installed")
    frame = workspace.write("frame.html", _FRAME % (script, width))
    flags = [*_FLAGS.split(), f"--user-data-dir={workspace.path}/browser"]
    flags += ["--no-sandbox"] * (os.geteuid() == 0 or bool(os.environ.get("CI")))
    environment = os.environ | {"HOME": str(workspace.path)}
    command = [browser, *flags, frame.as_uri()]
    dom = subprocess.run(command, capture_output=True, env=environment, timeout=120).stdout
    return json.loads(re.search(rb"<title>(.*)</title>", dom)[1])
