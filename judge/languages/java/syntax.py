"""How Java is edited."""

from dataclasses import replace

from judge.languages.c_syntax import CHOICES
from judge.model.syntax import Syntax, Wider

_HELPERS = """
class JudgeEdits {
    static final int CHOSEN = Integer.parseInt(System.getenv("JUDGE_EDIT"));
    static final java.util.BitSet MARKED = new java.util.BitSet();
    static boolean mark(int line) {
        if (!MARKED.get(line)) System.err.println("@judge " + line);
        MARKED.set(line);
        return false;
    }
    static volatile int running;
    static boolean runs(int line) {
        if (running == 0) new java.util.Timer(true).schedule(new java.util.TimerTask() {
            public void run() { System.err.println("@judge " + running); }
        }, 5, 5);
        running = line;
        return false;
    }
    static boolean show(String name, Object value) {
        Class<?> type = value == null ? String.class : value.getClass();
        boolean isPlain = type.isArray() || type.getName().startsWith("java.");
        String text = java.util.Arrays.deepToString(new Object[] {isPlain ? value : "(not null)"});
        text = text.substring(1, Math.min(text.length() - 1, 160));
        System.err.println("\\n@judge " + name + " = " + text);
        return false;
    }
}
"""
# Without the cast, one option of a wider type would widen them all.
_INITIALIZER = replace(CHOICES.expression, option="{test} ? ({type}) ({code}) :")

SYNTAX = Syntax(
    grammar="tree_sitter_java",
    siblings=(
        *("min max", "true false", "break continue", "floor ceil", "MAX_VALUE MIN_VALUE"),
        *("first last", "addFirst addLast", "pollFirst pollLast", "&& ||", "++ --", "left right"),
        *("nextInt nextLong", "print println"),
    ),
    wrappers={"Math.abs({0})": 0.8, "Math.max(0, {0})": 1},
    huge=("2000000000", "1000000000000000000L"),
    nothing=";",
    mark="JudgeEdits.mark({})",
    helpers=_HELPERS,
    helpers_follow="class_declaration",
    choices=replace(CHOICES, initializer=_INITIALIZER, is_chosen="JudgeEdits.CHOSEN == {}"),
    show='JudgeEdits.show("{0}", {0})',
    sample="JudgeEdits.runs({})",
    wider=Wider("int", "long", "1L * {}"),
)
