"""The Flet components, a file a screen; the theme; the words."""
