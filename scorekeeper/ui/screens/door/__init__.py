"""Before a match: starting one, and this device's settings."""
