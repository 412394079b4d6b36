"""The score sheet, and corrections."""
