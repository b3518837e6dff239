"""Weak forms, pauses and pace."""
