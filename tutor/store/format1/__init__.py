"""Reading what the first release stored."""
