"""The ways to run the app, and every Flet workaround that they need."""
