"""`scorekeeper build-web`: the static site that runs the app inside a phone's browser."""
