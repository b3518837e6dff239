"""Rehearsing a whole talk, and shadowing a speaker."""
