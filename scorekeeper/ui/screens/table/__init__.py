"""The table, and the panels that open over it."""
