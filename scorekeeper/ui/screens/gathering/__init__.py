"""Evenings and tournaments."""
