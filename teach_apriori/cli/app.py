"""The entry point: choose the language, load one command, and turn errors into messages."""

import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import Any

from teach_apriori import __version__
from teach_apriori.cli.commands import COMMANDS, PROGRAM
from teach_apriori.cli.console import notice
from teach_apriori.errors import InputError, did_you_mean
from teach_apriori.locale import LANGUAGES, _, language, match_language, use_language

_HELP = {"--help", "-h"}


def main() -> None:
    # The miner uses no BLAS, whose threads would only slow NumPy's import.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        status = run(sys.argv[1:])
        sys.stdout.flush()
    except BrokenPipeError:
        # The reader, such as `head`, has all that it wants.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        status = 0
    sys.exit(status)


def run(arguments: Sequence[str]) -> int:
    """Carry out a command line, and give its exit status."""
    try:
        tag, rest = _take_language(list(arguments))
        with use_language(tag):
            return _dispatch(rest)
    except InputError as error:
        notice(str(error))
        return 2
    except KeyboardInterrupt:
        return 130


def _take_language(arguments: list[str]) -> tuple[str, list[str]]:
    """`--lang` may stand anywhere, and must be known before any help or error is worded."""
    tag, rest, words = language(), list[str](), iter(arguments)
    for word in words:
        if word == "--":
            rest += word, *words
        elif word.partition("=")[0] == "--lang":
            typed = word.partition("=")[2] or next(words, "")
            if not (tag := match_language(typed) or ""):
                raise InputError(
                    _("--lang needs one of: %(languages)s.", languages=", ".join(LANGUAGES))
                )
        else:
            rest.append(word)
    return tag, rest


def _dispatch(arguments: list[str]) -> int:
    name, *rest = arguments or ["--help"]
    if name == "--version":
        print(PROGRAM, __version__)
    elif name in _HELP:
        from teach_apriori.cli.help import print_overview

        print_overview()
    elif name in COMMANDS:
        return _invoke(name, rest)
    else:
        hint = did_you_mean(name, COMMANDS) or " " + _("See: %(command)s --help", command=PROGRAM)
        raise InputError(_("There is no command “%(name)s”.", name=name) + hint)
    return 0


def _invoke(name: str, arguments: list[str]) -> int:
    import typer

    from teach_apriori.cli.groups import with_groups

    app = typer.Typer(add_completion=False, rich_markup_mode=None)
    app.command(name)(with_groups(getattr(import_module(f"teach_apriori.cli.{name}"), name)))
    command = typer.main.get_command(app)
    if _HELP.intersection(arguments):
        from teach_apriori.cli.help import print_command

        print_command(name, command.params)
        return 0
    try:
        with command.make_context(f"{PROGRAM} {name}", arguments) as context:
            command.invoke(context)
    except typer.Exit as stop:
        return stop.exit_code
    except typer.TyperException as error:
        see = _("See: %(command)s --help", command=f"{PROGRAM} {name}")
        raise InputError(f"{_misuse(error)}\n{see}") from error
    return 0


def _misuse(error: Any) -> str:
    """Typer's complaint in the user's language. Its error classes are not all public."""
    match type(error).__name__:
        case "NoSuchOption":
            hint = did_you_mean(error.option_name, error.possibilities or ())
            return _("There is no option %(option)s.", option=error.option_name) + hint
        case "MissingParameter":
            return _("%(option)s is missing.", option=error.param.human_readable_name.upper())
        case "BadParameter" if error.param and "int" in error.param.type.name:
            return _("%(option)s needs a whole number.", option=error.param.opts[0])
        case "BadOptionUsage":
            return _(
                "%(option)s has no value, or one that it does not take.", option=error.option_name
            )
    return _("The command line cannot be read: %(reason)s", reason=error.format_message())
