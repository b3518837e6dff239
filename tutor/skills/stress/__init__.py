"""Word stress: which syllable stood out, and whether it was the right one."""
