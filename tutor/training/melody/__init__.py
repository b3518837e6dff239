"""Measuring the tunes and the rhythm, and fitting the weak forms' weights."""
