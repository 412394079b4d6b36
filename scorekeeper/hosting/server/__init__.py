"""The app served from a computer."""
