"""Run the command line in this process, as a user would type it."""

import io
import json
from contextlib import redirect_stderr, redirect_stdout
from typing import NamedTuple
from unittest.mock import patch

from teach_apriori.cli import app


class Outcome(NamedTuple):
    code: int
    stdout: str
    stderr: str

    @property
    def text(self):
        """Both streams, with line breaks and runs of spaces as single spaces."""
        return " ".join((self.stdout + self.stderr).split())

    @property
    def json(self):
        return json.loads(self.stdout)


def run(*arguments, input=None):
    data = input.encode() if isinstance(input, str) else input or b""
    stdin, out, err = io.TextIOWrapper(io.BytesIO(data), "utf-8"), io.StringIO(), io.StringIO()
    with patch("sys.stdin", stdin), redirect_stdout(out), redirect_stderr(err):
        code = app.run([str(argument) for argument in arguments])
    return Outcome(code, out.getvalue(), err.getvalue())
