"""How a command gives up."""


class Failure(Exception):
    """One line for the terminal, which names the cause."""
