"""Measuring the whole pipeline on speakers that it never met."""
