"""Fixed pairs, from the draw to the champions."""
