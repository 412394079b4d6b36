"""Live matches: take a command, save, then tell the listeners. No Flet."""
