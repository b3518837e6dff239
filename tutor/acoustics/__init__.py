"""Frames, pitch, loudness, nuclei and the syllable features."""
