"""usage: python -m benchmarks [NAME ...]

Each figure is a ratio of two things measured in the same run. docs/speed.md has the methods and the last results.
"""

import sys
from importlib import import_module

NAMES = ("engine", "served", "offline", "early_kills", "history", "shared")

if unknown := set(sys.argv[1:]) - set(NAMES):
    sys.exit(f"no benchmark {', '.join(unknown)}: choose from {', '.join(NAMES)}")
for name in sys.argv[1:] or NAMES:
    print(f"\n{name}", flush=True)
    import_module(f"benchmarks.{name}").main()
