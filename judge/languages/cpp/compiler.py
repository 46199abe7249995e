"""Compiles a solution with one set of flags, and records what each compilation depends on."""

import os
import re
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from pathlib import Path

from judge.languages import headers
from judge.languages.cache import CacheEntry, Key, cache_folder, cached, cached_entry
from judge.languages.cpp.diagnostics import only_changes_meanings
from judge.languages.cpp.installation import Installation
from judge.languages.tool_process import run_tool
from judge.languages.toolchain import Compilation, asked, cached_build
from judge.model.dependencies import Dependencies
from judge.model.errors import JudgeError
from judge.model.job import Program

BINARY = "solution"
_SOURCE = "source.cpp"

_RUNNER = Path(__file__).absolute().with_name("runner")
_RUNTIME = (_RUNNER / "json.cpp", _RUNNER / "serve.cpp")
_ALL_HEADERS = "bits/stdc++.h"
_SOURCE_SUFFIXES = (".c", ".cc", ".cp", ".cpp", ".cxx", ".c++", ".C", ".CPP")
_OWN_FLAGS = ("-O2", "-w", "-pthread", "-DONLINE_JUDGE")
_LIST_FOLDERS = ("-E", "-v", "-x", "c++", os.devnull)
_INCLUDE_VARIABLES = ("CPATH", "CPLUS_INCLUDE_PATH")
_PATH_VARIABLES = (*_INCLUDE_VARIABLES, "LIBRARY_PATH")
_FLAG_WITHOUT_PATH = re.compile(
    r"-(?:std|[DUOgm]|f[^=]*$|f(?:no-)?sanitize(?:-recover|-trap|-coverage)?=|W[^,]*$)"
)
_MAY_INCLUDE_FROM_BESIDE = re.compile(r"include(?:_next)?\b(?![ \t]*+<)")
_BLANK = r"\s|//.*|/\*(?s:.*?)\*/|#line .*"
_PRAGMA = r"""#[ \t]*pragma[ \t]+(?:GCC|comment|warning)\b(?:"[^"\n]*"|[^\n/"])*+"""
_STARTS_WITH_ALL_HEADERS = re.compile(
    rf"(?:{_BLANK}|{_PRAGMA})*+#[ \t]*include[ \t]*<bits/stdc\+\+\.h>"
)
# A header takes as long to precompile as it saves in three compilations. So the first process that
# wants it goes without, for up to this many.
_WITHOUT_HEADER = 2


class Compiler:
    """The compiler starts in the workspace, so that relative paths in the flags start there."""

    def __init__(
        self,
        installation: Installation,
        flags: Sequence[str],
        workspace: Path,
        own_flags: Sequence[str] = _OWN_FLAGS,
        runtime_from: "Compiler | None" = None,
    ) -> None:
        """`own_flags` come before the user's. `runtime_from` builds the runner's object files."""
        self._installation = installation
        self._own_flags = tuple(own_flags)
        self._runtime_from = runtime_from or self
        self._user_flags = tuple(flags)
        self._workspace = workspace.absolute()
        self._environment = {
            name: os.pathsep.join(map(os.path.abspath, value.split(os.pathsep)))
            for name in _PATH_VARIABLES
            if (value := os.environ.get(name))
        }
        self._failed_parts: set[str] = set()
        self._left = Counter[str]()  # How many more compilations go without each header.

    @cached_property
    def key(self) -> tuple[str, ...]:
        """What tells this compiler, with its flags and its environment, from any other."""
        key = [self._installation.path, self._installation.version, str(_RUNNER)]
        key += [*self._own_flags, *self._user_flags, repr(self._environment)]
        if not all(map(_FLAG_WITHOUT_PATH.match, self._user_flags)):
            key.append(str(self._workspace))
        return tuple(key)

    def compile(
        self,
        source: str,
        beside: Path,
        has_runner: bool,
        explain: Callable[[str], str],
        code_flags: Sequence[str] = (),
        parts: Sequence[Path] = (),
    ) -> Program:
        """Return the binary, or raise CompileError. `beside` is the folder of the user's file.

        `code_flags` apply to this source alone. They must leave the precompiled header usable,
        unless they name another standard, with which it is not used.
        `parts` are sources of the judge's own that are linked in besides the runner.
        """
        # The same source in another folder is the same program, unless it may include from there.
        own_folder = beside if _MAY_INCLUDE_FROM_BESIDE.search(source) else None

        def build(folder: Path) -> Compilation:
            header_flags, dependencies = list[str](), Dependencies()
            if not any(flag.startswith("-std=") for flag in code_flags):
                header_flags, dependencies = self._header_flags(source, has_runner)
            objects = self._runtime_from._objects([*_RUNTIME, *parts] if has_runner else parts)
            path = folder / _SOURCE
            # The last source is the one whose headers the compiler reports.
            linking: list[str | Path] = [*code_flags, *objects, path, "-o", folder / BINARY]
            linking += self._linker_flags
            outcome = self._run_recorded(folder, path, header_flags, linking, own_folder)
            if outcome.status and only_changes_meanings(outcome.output):
                lenient = [*header_flags, "-fpermissive"]
                outcome = self._run_recorded(folder, path, lenient, linking, own_folder)
            path.unlink()
            return Compilation(outcome.status, outcome.output, outcome.dependencies | dependencies)

        key: Key = [*self.key, *code_flags, *map(Path.read_bytes, parts), str(own_folder)]
        sources = {_SOURCE: source.encode(errors="surrogateescape")}
        return cached_build(key, sources, build, explain, self._installation.current_state)

    def finds(self, name: str, beside: Path) -> bool:
        """Return whether there is a header, or a folder of headers, of this name."""
        folders = (beside, *self._search_path.own, *self._search_path.system)
        return any((folder / name).exists() for folder in folders)

    def _header_flags(self, source: str, has_runner: bool) -> tuple[list[str], Dependencies]:
        """Return the flags that bring in the prelude or a precompiled header, and what it read."""
        is_clang, pragmas = self._installation.is_clang, ""
        start = _STARTS_WITH_ALL_HEADERS.match(source)
        if has_runner:
            name, header = "prelude.hpp", f'"{_RUNNER / "prelude.hpp"}"'
        # GCC decides for itself whether a program may use the precompiled header; clang does not.
        elif start if is_clang else _ALL_HEADERS in source:
            name, header = _ALL_HEADERS, f"<{_ALL_HEADERS}>"
            # They must be precompiled too, or GCC would inline nothing of the library.
            for found in re.finditer(rf"{_BLANK}|({_PRAGMA})", start[0] if start else ""):
                if found[1] and not is_clang and re.search("optimize|target|_options", found[1]):
                    pragmas += f"{found[1].strip()}\n"
        else:
            return [], Dependencies()
        entry = self._precompiled(name, header, pragmas)
        if entry is None:
            return ["-include", str(_RUNNER / name)] if has_runner else [], Dependencies()
        if is_clang:
            return ["-include-pch", str(entry.folder / f"{name}.gch")], entry.dependencies
        if has_runner or pragmas:
            return ["-include", str(entry.folder / name)], entry.dependencies
        return ["-I", str(entry.folder)], entry.dependencies

    def _precompiled(self, name: str, header: str, pragmas: str) -> CacheEntry | None:
        def build(folder: Path) -> Compilation:
            # GCC looks for `name.gch` beside `name`, and reads `name` if it cannot use that.
            stub = folder / name
            stub.parent.mkdir(exist_ok=True)
            is_found_first = name == _ALL_HEADERS and not pragmas
            stub.write_text(f"{pragmas}#include{'_next' if is_found_first else ''} {header}\n")
            # clang remembers the path of what it precompiled, so that must be a lasting one.
            path = _RUNNER / ("all_headers.hpp" if name == _ALL_HEADERS else name)
            path = stub if pragmas else path
            arguments: list[str | Path] = ["-x", "c++-header", path, "-o", f"{stub}.gch"]
            if self._installation.is_clang and (self._installation.major_version or 0) >= 13:
                arguments.append("-fpch-instantiate-templates")
            return self._run_recorded(folder, path, [], arguments)

        part = pragmas + name
        cached([*self.key, part, "is wanted"], lambda _: self._left.update({part: _WITHOUT_HEADER}))
        if self._left[part] > 0:
            self._left[part] -= 1
            return None
        return self._shared_part(part, build)

    def _objects(self, sources: Sequence[Path]) -> Iterator[Path]:
        """Yield the object file of each source, or the source if it cannot be built apart."""
        for source in sources:

            def build(folder: Path, path: Path = source) -> Compilation:
                return self._run_recorded(folder, path, [], ["-c", path, "-o", folder / "part.o"])

            entry = self._shared_part(source.name, build)
            yield entry.folder / "part.o" if entry else source

    def _shared_part(self, name: str, build: Callable[[Path], Compilation]) -> CacheEntry | None:
        """Return a part that is built once to save time, or None if that fails.

        The solution is then compiled without it, which reports any error that matters.
        """

        def make(folder: Path) -> Dependencies:
            outcome = build(folder)
            if outcome.status:
                raise JudgeError(outcome.output)
            return outcome.dependencies

        if name not in self._failed_parts:
            try:
                return cached_entry([*self.key, name], make, self._installation.current_state)
            except JudgeError:
                self._failed_parts.add(name)
        return None

    def _run_recorded(
        self,
        folder: Path,
        source: Path,
        header_flags: list[str],
        arguments: Sequence[str | Path],
        own_folder: Path | None = None,
    ) -> Compilation:
        """Run the compiler on `source`, which is among the arguments, and record what it read."""
        started_ns, rule = time.time_ns(), folder / "rule.d"
        flags = [*self._flags, *header_flags]
        if own_folder:
            flags += ["-iquote", str(own_folder)]
        recording = ["-MF", str(rule), "-MT", "target"]
        status, output = self._run([*flags, "-MD", *recording, *arguments])
        if status and not rule.exists() and re.search(r":\d", output):
            # A missing header ends the compilation with no rule. -MG lists it by its name.
            self._run([*flags, "-M", "-MG", *recording, "-x", "c++", source])
        if not rule.exists():
            return Compilation(status, output, Dependencies.unknown())
        listed = headers.prerequisites(rule)
        for other in self._files_in_flags():
            if other.suffix in _SOURCE_SUFFIXES:
                # The compiler keeps only the last source's rule, so ask for each other one apart.
                self._run([*flags, "-M", "-MG", *recording, other])
                listed += headers.prerequisites(rule)
        rule.unlink()
        missing = {name for name in listed if not (self._workspace / name).exists()}
        listed += headers.assembled_names(source.read_bytes())
        read = [self._located(name) for name in listed if name not in missing]
        read = [path for path in read if not str(path).startswith(f"{cache_folder()}/")]
        names = headers.included_names(source.read_bytes()) | missing
        paths = headers.deciding_paths(read, names, self._search_path, own_folder)
        for each in (self._workspace, *self._search_path.system):
            paths.update(each / name for name in missing)
        paths.update([Path(self._installation.path), *self._files_in_flags()])
        included = [path for path in read if not self._search_path.is_systems(path)]
        return Compilation(status, output, Dependencies.on(paths, started_ns, included))

    def _run(self, arguments: Sequence[str | Path], **variables: str) -> tuple[int, str]:
        command, environment = [self._installation.path, *arguments], self._environment | variables
        return run_tool(command, self._workspace, is_capped=True, environment=environment)

    @cached_property
    def _flags(self) -> list[str]:
        fallback = ["-idirafter", str(headers.FALLBACK)]
        return [self._installation.standard_flag, *self._own_flags, *self._user_flags, *fallback]

    @property
    def _linker_flags(self) -> list[str]:
        """The linker ignores a library that comes before the source, so repeat the user's here."""
        flags = [flag for flag in self._user_flags if flag.startswith("-l")]
        for folder in self._installation.library_folders:
            flags += ["-L", str(folder), "-Xlinker", "-rpath", "-Xlinker", str(folder)]
        return flags

    @cached_property
    def _search_path(self) -> headers.SearchPath:
        def folders(output: str) -> list[Path]:
            return [self._located(name) for name in headers.searched_folders(output)]

        plain_flags = [flag for flag in self._user_flags if _FLAG_WITHOUT_PATH.match(flag)]
        if not self._environment and len(plain_flags) == len(self._user_flags):
            # The user adds no folder, so the answer is the compiler's alone, and may be cached.
            built_in = folders(asked(self._installation.path, *plain_flags, *_LIST_FOLDERS))
            searched = built_in
        else:
            cleared = dict.fromkeys(_INCLUDE_VARIABLES, "")
            built_in = folders(self._run([*plain_flags, *_LIST_FOLDERS], **cleared)[1])
            searched = folders(self._run([*self._flags, *_LIST_FOLDERS])[1])
        system = (*built_in, _RUNNER, headers.FALLBACK)
        return headers.SearchPath(tuple(each for each in searched if each not in system), system)

    def _located(self, name: str) -> Path:
        """Return the whole path, without `..` unless a symbolic link gives that another meaning."""
        path = self._workspace / name
        if ".." not in path.parts:
            return path
        short = Path(os.path.normpath(path))
        return short if os.path.realpath(short) == os.path.realpath(path) else path

    def _files_in_flags(self) -> Iterator[Path]:
        """Yield the sources, objects and libraries that the flags name."""
        flags = self._user_flags
        folders = self._environment.get("LIBRARY_PATH", "").split(os.pathsep)
        for flag, following in zip(flags, (*flags[1:], ""), strict=False):
            if flag.startswith("-L"):
                folders.append(flag.removeprefix("-L") or following)
            elif os.path.isfile(path := self._workspace / flag.removeprefix("@")):
                yield path
        for library in (flag.removeprefix("-l") for flag in flags if flag.startswith("-l")):
            for folder in filter(None, folders):
                yield self._workspace / folder / f"lib{library}.a"
                yield self._workspace / folder / f"lib{library}.so"
