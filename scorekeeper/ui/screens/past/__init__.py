"""Past matches, records and backup."""
