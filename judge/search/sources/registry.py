"""The sources that a problem has through the hook `judge_sources`, the built-in ones among them."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from judge.inputs.shapes import Size
from judge.search.sources import built, examples, large, strategy, walk
from judge.search.sources.request import Candidate, Request, Source

_MAX_LARGE_INPUTS = 100

# These join each call of the hook, so that a run on stored cases never imports them.
_BUILT_IN: dict[str, Source] = {
    "hypothesis": strategy.drawn_by_hypothesis,
    "constraints": built.from_constraints,
    "every tiny input": built.every_tiny_input,
    "crossed": built.crossed,
    "one scale": built.of_one_scale,
    "near an example": examples.near_an_example,
    "a chain of changes": built.near_each_other,
    "an edited example": examples.edited,
    "like the examples": examples.alike,
    "a walk from the examples": walk.walked,
    "near a rare input": built.near_a_rare_input,
    "recipe": large.from_plugin,
    "stored recipe": large.from_stored_recipes,
    "as in a run": large.planned,
    "many tests": large.with_many_tests,
}


class Sources:
    def __init__(self, request: Request, of_options: dict[str, Source] | None = None) -> None:
        """`of_options` are built in too, but exist only if an option asks for them."""
        self.request, self._built_in = request, _BUILT_IN | (of_options or {})
        hook, problem = request.spec.hooks.judge_sources, request.spec.problem
        answers = hook.call_extra([lambda: self._built_in], {"problem": problem})
        # A plugin's source takes the place of the built-in one of that name.
        answers.sort(key=lambda sources: sources != self._built_in)
        self._sources: dict[str, Source] = {k: v for each in answers for k, v in each.items()}
        # Every schedule asks these for small inputs, since it cannot know what they are good for.
        self.additional = [name for name in self._sources if name not in self._built_in]

    def draw(self, name: str, size: Size, tries: int, seed: int) -> Iterator[Candidate]:
        """Yield legal inputs, which are the same for the same seed."""
        source = self._sources[name]
        request = replace(self.request, source=name, size=size, tries=tries, seed=seed)
        if source is self._built_in.get(name):
            return iter(source(request))
        return (each for each in islice(source(request), tries) if request.is_legal(each.input))

    def large_inputs_of_a_run(self, seed: int) -> Iterator[Candidate]:
        return self.draw("as in a run", Size.FULL, _MAX_LARGE_INPUTS, seed)
