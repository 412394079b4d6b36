"""Ways to run the `scorekeeper` command and to ask its server for a page."""

import io
import subprocess
import sys
import urllib.error
import urllib.request
from contextlib import redirect_stderr, redirect_stdout
from unittest.mock import patch

from scorekeeper.cli import main
from tests.helpers import ROOT

COMMAND = (sys.executable, "-m", "scorekeeper")


def scorekeeper(*args, stdin=b""):
    """The status, the output and the errors, from a run in this process."""
    given, out, err = (io.TextIOWrapper(io.BytesIO(data), "utf-8") for data in (stdin, b"", b""))
    with patch.object(sys, "stdin", given), redirect_stdout(out), redirect_stderr(err):
        code = main([str(arg) for arg in args])
    return code, *(stream.detach().getvalue().decode() for stream in (out, err))


def under(limit):
    """The command in a process of its own, under a shell's `ulimit`."""
    return "sh", "-c", f'ulimit {limit}; exec "$@"', "sh", *COMMAND


def in_a_process(*args, stdin=b"", command=COMMAND):
    done = subprocess.run(
        [*command, *map(str, args)], input=stdin, capture_output=True, cwd=ROOT, timeout=120, check=False
    )
    return done.returncode, done.stdout.decode(), done.stderr.decode()


def fetch(url, **headers):
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    try:
        with opener.open(urllib.request.Request(url, headers=headers)) as response:
            return response.status, response.headers, response.read()
    except urllib.error.HTTPError as error:
        return error.code, error.headers, error.read()
