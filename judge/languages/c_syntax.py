"""How C and C++ are edited."""

from judge.model.syntax import Choice, Choices, Syntax, Wider

# Optimizing a thousand edits would take longer than running them.
_HELPERS = """
#include <stdio.h>
#include <stdlib.h>
#pragma GCC optimize("O0")
#pragma clang optimize off
static long judge_chosen = -1;
static char judge_marked[1 << 16];
#define judge_is(edit) ((judge_chosen < 0 ? judge_choose() : judge_chosen) == edit)
static long judge_choose(void) { return judge_chosen = atol(getenv("JUDGE_EDIT")); }
static char judge_mark(long line) {
    if (!judge_marked[line & 0xffff]) fprintf(stderr, "@judge %ld\\n", line);
    return !(judge_marked[line & 0xffff] = 1);
}
#define judge_say(form, name, x) (fprintf(stderr, "\\n@judge %s = " form "\\n", name, x), 0)
#ifdef __cplusplus
template <class T> auto judge_show(const char* name, const T& x, char) -> decltype(x * 1.0L, 0) {
    return judge_say("%.19Lg", name, (long double)x);
}
template <class T> auto judge_show(const char* name, const T& x, char) -> decltype(x.size(), 0) {
    return judge_say("(size %ld)", name, (long)x.size());
}
template <class T> char judge_show(const char* name, T* const& x, char) {
    return judge_say("%s", name, x ? "(not null)" : "null");
}
template <class T, size_t N> char judge_show(const char* name, const T (&)[N], char) {
    return judge_say("(size %ld)", name, (long)N);
}
template <class T> char judge_show(const char*, const T&, long) { return 0; }
#else
#define judge_show(name, value, _) judge_say("%.19Lg", name, (value) * 1.0L)
#endif
"""

CHOICES = Choices(
    statement=Choice("{{", "if ({test}) {{ {code} }} else", "{{ {code} }} }}"),
    expression=Choice("(", "{test} ? ({code}) :", "({code}))"),
    # An error in a plain expression would make the compiler forget the variables that follow.
    initializer=Choice(
        "({{ {type} judge_value;",
        "if ({test}) judge_value = ({code}); else",
        "judge_value = ({code}); judge_value; }})",
    ),
    is_chosen="judge_is({})",
)
SYNTAX = Syntax(
    grammar="tree_sitter_cpp",
    siblings=(
        *("min max", "true false", "break continue", "floor ceil", "lower_bound upper_bound"),
        *("first second", "front back", "begin rbegin", "push_back push_front", "&& ||", "++ --"),
        *("pop_back pop_front", "min_element max_element", "INT_MAX INT_MIN", "left right"),
    ),
    wrappers={"abs({0})": 0.8, "({0} > 0 ? {0} : 0)": 1, "2 * {0}": 0.4},
    huge=("2000000000", "1000000000000000000"),
    nothing=";",
    mark="judge_mark({})",
    helpers=_HELPERS,
    helpers_follow="preproc_include",
    choices=CHOICES,
    show="judge_show(\"{0}\", {0}, ' ')",
    wider=Wider("int", "long long", "1LL * {}"),
)
