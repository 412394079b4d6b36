"""Links: sending one, going live, and taking one in."""
