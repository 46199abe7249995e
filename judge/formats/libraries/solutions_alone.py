"""Collections of solutions with no statements, such as `15. 3Sum/15.py` or `Python/3sum.py`."""

from pathlib import Path

from judge.formats.problem_names import name_of_file
from judge.hooks import hookimpl
from judge.model.library import LibraryEntry, LibraryFolder, ProblemName

_ANONYMOUS = ("solution", "main", "index", "")


@hookimpl(trylast=True)
def judge_library(folders: list[LibraryFolder]) -> list[LibraryEntry] | None:
    return entries_in(folders) or None


def entries_in(folders: list[LibraryFolder]) -> list[LibraryEntry]:
    """Return an entry for each name. A numbered folder names all the files in it."""
    files: dict[ProblemName, list[Path]] = {}
    for folder in folders:
        of_folder = name_of_file(folder.path.name)
        for path in (folder.path / name for name in folder.solutions):
            name = name_of_file(path.stem)
            is_anonymous = name.key.rstrip("0123456789") in _ANONYMOUS and not name.number
            is_a_problem = of_folder.number and not of_folder.key.isdigit()
            if is_anonymous or (is_a_problem and name.number in (None, of_folder.number)):
                name = of_folder
            if name:
                files.setdefault(name, []).append(path)
    return [LibraryEntry(name, None, tuple(paths)) for name, paths in files.items()]
