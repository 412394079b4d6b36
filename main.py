"""What `python main.py`, `flet run` and `flet build` start."""

import os
from pathlib import Path

# Flet names a data folder only when it runs the app itself, in a package or under `flet run`.
if native_data := os.environ.get("FLET_APP_STORAGE_DATA"):
    from scorekeeper.hosting.device.native import run

    run(Path(native_data))
elif __name__ == "__main__":
    from scorekeeper.cli import main

    raise SystemExit(main())
