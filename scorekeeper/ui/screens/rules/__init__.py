"""The rule book, house rules and the look-up."""
