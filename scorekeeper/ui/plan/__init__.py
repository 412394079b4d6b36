"""The table screen as tiles. No Flet here: a plan is a plain value."""
