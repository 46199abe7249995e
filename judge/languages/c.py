"""C, for programs."""

from judge.languages.template import FLAGS, TemplateLanguage
from judge.model.job import Launch
from judge.model.limits import Limits

C = TemplateLanguage(
    name="c",
    title="C",
    suffixes=(".c",),
    version_command=("gcc", "--version"),
    compile_command=(
        *("gcc", "-std=gnu17", "-O2", "-DONLINE_JUDGE"),
        *("{source}", "-o", "{binary}", FLAGS, "-lm"),
    ),
    run_command=("{binary}",),
    install_hint="apt install gcc",
    setting_keys=("compiler", "flags"),
    imported_limits=Limits(cpu_s=2, memory_mb=768),
    trivial_program='#include <stdio.h>\nint main(void) { puts("1"); }\n',
    starter="#include <stdio.h>\n\nint main(void) {\n}\n",
    launch=Launch(
        (),
        stack_share=0.9,
        error_sign=r"(Assertion .{1,300} failed)",
        line_sign=r"solution\.c:(\d+): .*Assertion",
    ),
)
