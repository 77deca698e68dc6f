"""The two streams: results to standard output, notices to standard error."""

import sys

from teach_apriori.data.text import printable


def notice(message: str) -> None:
    """Tell the user something that is not part of the result."""
    print("\n".join(map(printable, message.split("\n"))), file=sys.stderr)
