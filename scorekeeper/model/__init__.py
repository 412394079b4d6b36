"""What the app keeps, as frozen values: a stored match, people, house rules, limits and their invariants."""
