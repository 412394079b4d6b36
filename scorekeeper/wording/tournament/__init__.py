"""A tournament in a player's words."""
