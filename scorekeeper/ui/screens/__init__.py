"""A folder for each place, with its panels beside it."""
