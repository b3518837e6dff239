"""Vowels and consonants: how each was said, and the marks that experts would give the whole."""
