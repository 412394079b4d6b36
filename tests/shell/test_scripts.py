"""The page's scripts under Node, against stand-ins for what other browsers are documented to do."""

import re
import shutil
import subprocess
from pathlib import Path

import pytest

from scorekeeper.hosting.client import ASSETS

HERE = Path(__file__).parent


@pytest.mark.parametrize("file", sorted(path.name for path in HERE.glob("*.test.mjs")))
def test_under_node(file, tmp_path):
    shutil.copytree(HERE, tmp_path, dirs_exist_ok=True)
    shutil.copytree(ASSETS / "shell", tmp_path / "shell")
    (tmp_path / "package.json").write_text('{"type": "module"}')
    command = ["node", "--test-reporter=tap", file]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=60)
    assert done.returncode == 0, done.stdout + done.stderr
    assert re.search(r"# pass [1-9]", done.stdout)


def test_the_check_for_an_old_browser_has_no_syntax_newer_than_es5():
    code = re.sub(r"//.*", "", (ASSETS / "shell" / "too-old.js").read_text())
    assert re.findall(r"\b(?:const|let|class|async|of)\b|=>|`|\?[.?]|\.\.\.|,\s*\)", code) == []
