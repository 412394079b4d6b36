"""What `python main.py` starts."""

from scorekeeper.cli import main

if __name__ == "__main__":
    raise SystemExit(main())
