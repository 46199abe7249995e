"""Rust, for programs of one file that use no crates."""

from judge.languages.template import FLAGS, TemplateLanguage
from judge.model.job import Launch
from judge.model.limits import Limits

RUST = TemplateLanguage(
    name="rust",
    title="Rust",
    suffixes=(".rs",),
    version_command=("rustc", "--version"),
    compile_command=(
        *("rustc", "--edition=2021", "-Copt-level=3", "-Cstrip=debuginfo"),
        *("--cfg", "ONLINE_JUDGE", "--error-format=short", "--crate-type=bin"),
        *("{source}", "-o", "{binary}", FLAGS),
    ),
    run_command=("{binary}",),
    install_hint="apt install rustc",
    setting_keys=("compiler", "flags"),
    imported_limits=Limits(cpu_s=2, memory_mb=768),
    trivial_program='fn main() { println!("1"); }\n',
    starter="fn main() {\n}\n",
    advice={
        r"error\[E0463\]|error\[E043[23]\].*crate": (
            "If that is a crate: none is provided, so build it, and name it with -L and --extern "
            "in the flags for rust in judge.yaml"
        )
    },
    launch=Launch(
        (),
        stack_share=0.9,
        memory_sign=r"memory allocation of \d+ bytes failed",
        # A panic's message follows its place, and before Rust 1.73 it came first.
        error_sign=r"panicked at (?:\S+:\d+:\n(.+)|'(.+)', )|(has overflowed its stack)",
        line_sign=r"panicked at .*?solution\.rs:(\d+)",
    ),
)
