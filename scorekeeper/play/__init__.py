"""One live match: its commands, the gate that they pass, and undo."""
