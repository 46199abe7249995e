"""Reads what `judge.yaml` says: each language's compiler and flags, and new languages."""

from contextlib import suppress
from pathlib import Path

from judge.formats.own_languages import read_own_languages, words_of
from judge.formats.yaml_file import read_documents
from judge.model.errors import located, location, logger
from judge.model.language import Language, Settings
from judge.model.nodes import Node, Scalar, fields_of, is_blank, text_of, unexpected
from judge.values.booleans import BOOL

_OWN = "languages"


def read_languages(path: Path, languages: list[Language]) -> list[Language]:
    """Return the languages, each with the workspace's settings for it, and then its own."""
    keys = {each.name: each.setting_keys for each in languages if each.setting_keys}
    aliases = {alias: each.name for each in languages for alias in each.aliases}
    workspace = path.parent
    fields: dict[str, dict[str, Node]] = {language.name: {} for language in languages}
    own: list[Language] = []
    with located(path):
        for document in read_documents(path):
            for name, node in fields_of(document, "the settings", [*keys, _OWN], aliases).items():
                if is_blank(node):
                    continue
                if name == _OWN:
                    own += read_own_languages(node, [*languages, *own], workspace)
                    continue
                for key, value in fields_of(node, name, keys[name]).items():
                    if key in fields[name]:
                        fault = f"'{key}' is not used, since line {value.line} gives it again"
                        logger.warning(f"{location(path, fields[name][key].line)}: {fault}")
                    fields[name][key] = value
        settings = {name: _settings(given, workspace) for name, given in fields.items()}
    return [*(each.with_settings(settings[each.name]) for each in languages), *own]


def _settings(fields: dict[str, Node], workspace: Path) -> Settings:
    fields = {key: node for key, node in fields.items() if not is_blank(node)}

    def tool(key: str) -> str | None:
        if key not in fields:
            return None
        name = text_of(fields[key], key)
        return str(workspace / Path(name).expanduser()) if "/" in name else name

    flags = words_of(fields["flags"], "flags") if "flags" in fields else ()
    sanitizers = Settings.sanitizers
    if "sanitizers" in fields:
        sanitizers = _read_switch(fields["sanitizers"], "sanitizers")
    preferred = _read_switch(fields["preferred"], "preferred") if "preferred" in fields else None
    return Settings(tool("compiler"), tool("runtime"), flags, workspace, sanitizers, preferred)


def _read_switch(node: Node, key: str) -> bool:
    if isinstance(node, Scalar):
        with suppress(ValueError):
            return BOOL.parse(node.text)
    raise unexpected(node, key, BOOL.how_to_write)
