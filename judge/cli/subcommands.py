"""Adds a command, or a command's own subcommand, to a parser."""

from argparse import ArgumentParser, _SubParsersAction


def add_subcommand(
    choices: "_SubParsersAction[ArgumentParser]", name: str, summary: str
) -> ArgumentParser:
    """The summary is shown in the list of choices, and as a sentence in the subcommand's help."""
    description = f"{summary[0].upper()}{summary[1:]}."
    return choices.add_parser(name, help=summary, description=description, allow_abbrev=False)
