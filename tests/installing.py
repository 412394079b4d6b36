"""Installs the app away from the checkout, with no network."""

import subprocess
import sys
import sysconfig
import venv
from pathlib import Path


def install(source, place):
    """The `scorekeeper` command, in a new environment that borrows this one's other packages."""
    venv.create(place)
    paths = sysconfig.get_paths("venv", vars={"base": str(place)})
    Path(paths["purelib"], "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    alone = ("--no-deps", "--no-index", "--no-build-isolation", "--ignore-installed")
    subprocess.run(
        [
            sys.executable,
            "-m",
            "pip",
            "--python",
            Path(paths["scripts"], "python"),
            "install",
            *alone,
            source,
        ],
        check=True,
        capture_output=True,
    )
    return command_in(place)


def command_in(place):
    return Path(sysconfig.get_path("scripts", "venv", vars={"base": str(place)}), "scorekeeper")
