"""Finds `judge.yaml`, and applies it to the languages."""

from pathlib import Path

from judge.formats.yaml_file import is_yaml
from judge.languages.lazy import LazyLanguage
from judge.model.errors import location, logger
from judge.model.language import Settings


def is_settings_file(path: Path) -> bool:
    return is_yaml(path) and path.stem.casefold() == "judge"


def find_settings_file(workspace: Path) -> Path:
    """Return the settings file in whatever spelling it has, or else where it would be."""
    found = sorted(filter(is_settings_file, workspace.glob("[Jj][Uu][Dd][Gg][Ee].[Yy]*")))
    usual = workspace / "judge.yaml"
    chosen = usual if usual in found or not found else found[0]
    for other in found:
        if other != chosen:
            logger.warning(f"{location(other)} is not used, since there is {chosen.name}; keep one")
    return chosen


def configure(languages: list[LazyLanguage], workspace: Path) -> list[LazyLanguage]:
    """Return the languages, each with the workspace's settings for it, and then its own."""
    path = find_settings_file(workspace)
    if not path.is_file():
        return [each.with_settings(Settings(folder=workspace)) for each in languages]
    from judge.formats.language_settings import read_languages  # Most workspaces have no settings.

    configured = read_languages(path, [each.language for each in languages])
    return list(map(LazyLanguage.of, configured))
