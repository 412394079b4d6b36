"""The translator, and every sentence made from a match. No Flet here."""
