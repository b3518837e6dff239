"""Sentence focus: which word had the main accent."""
