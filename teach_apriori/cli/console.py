"""The two streams: results to standard output, notices to standard error."""

from __future__ import annotations

import sys
from typing import TYPE_CHECKING

from teach_apriori.data.text import printable

if TYPE_CHECKING:
    from rich.console import Console


def console(stderr: bool = False) -> Console:
    """A Rich console that takes text literally: no markup, emoji codes or guessed colours."""
    from rich.console import Console

    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)


def notice(message: str) -> None:
    """Tell the user something that is not part of the result."""
    lines = map(printable, message.split("\n"))
    if sys.stderr.isatty():
        from teach_apriori.render.paragraph import Paragraph

        console(stderr=True).print(*map(Paragraph, lines))
    else:
        print(*lines, sep="\n", file=sys.stderr)
