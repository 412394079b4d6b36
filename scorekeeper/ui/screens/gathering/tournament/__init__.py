"""A tournament: its set-up, its tabs and their panels."""
