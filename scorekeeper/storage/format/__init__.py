"""The forms in which matches are written down and read back."""
