"""The theme, the widgets and the forms' parts. Nothing here knows of matches or of the library."""
