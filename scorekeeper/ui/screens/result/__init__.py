"""A match summed up, and what can follow it."""
