"""Showing an attempt: the prompt, the verdict and the plot."""
