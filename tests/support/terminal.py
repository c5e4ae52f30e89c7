"""The `arbitro` command, run in this process."""

import contextlib
import io
import os
import sys
from unittest import mock

from bot.cli import main


def arbitro(*args):
    """Its exit code, standard output and standard error, in English."""
    out, err, code = io.StringIO(), io.StringIO(), 0
    with (
        mock.patch.object(sys, "argv", ["arbitro", *map(str, args)]),
        mock.patch.dict(os.environ, LC_ALL="C.UTF-8"),
        contextlib.redirect_stdout(out),
        contextlib.redirect_stderr(err),
    ):
        try:
            main()
        except SystemExit as stop:
            code = stop.code
    return code, out.getvalue(), err.getvalue()
