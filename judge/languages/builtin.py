"""The plugin that offers the built-in languages."""

from judge.hooks import hookimpl
from judge.languages.c import C
from judge.languages.cpp.language import Cpp
from judge.languages.go import GO
from judge.languages.java.language import Java
from judge.languages.javascript.language import JavaScript
from judge.languages.javascript.typescript import TypeScript
from judge.languages.pypy import PYPY
from judge.languages.python.language import Python
from judge.languages.rust import RUST
from judge.model.language import Language


@hookimpl(tryfirst=True)
def judge_languages() -> list[Language]:
    """Return the built-in languages. The first one is the default."""
    return [Python(), Cpp(), Java(), JavaScript(), TypeScript(), C, RUST, GO, PYPY]
