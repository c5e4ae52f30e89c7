"""The `arbitro` command in a script, where its output may have nowhere to go."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from bot.cli._output import write_file

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="It takes /dev/full and POSIX pipes.")


def run(*args, stdout=subprocess.PIPE, stderr=subprocess.PIPE, **environment):
    command = [sys.executable, "-c", "import bot.cli; bot.cli.main()", *args]
    return subprocess.run(
        command, stdout=stdout, stderr=stderr, env=os.environ | {"LC_ALL": "C.UTF-8"} | environment
    )


@pytest.mark.parametrize(("expression", "code"), [("1d6", 0), ("1d0", 2)])
def test_a_closed_pipe_leaves_the_exit_code_as_it_was(expression, code):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "wb") as pipe:
        assert run("roll", expression, stdout=pipe, stderr=pipe).returncode == code


def test_a_full_disk_exits_2_with_one_line():
    with Path("/dev/full").open("wb") as full:
        done = run("roll", "1d6", stdout=full)
    assert (done.returncode, done.stderr) == (2, b"Cannot write the output: No space left on device.\n")


def test_an_ascii_terminal_gets_the_nearest_letters():
    done = run("roll", "1d6", "--dice", "più", PYTHONIOENCODING="ascii")
    assert done.returncode == 2 and done.stderr.startswith(b'"piu" is not a list of faces')


def test_out_may_name_a_descriptor_that_leads_to_a_file():
    with tempfile.TemporaryFile() as file:
        write_file(Path(f"/dev/fd/{file.fileno()}"), b"a document")
        assert file.read() == b"a document"
