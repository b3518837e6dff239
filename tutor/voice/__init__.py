"""The model voice, and the learner's own voice corrected."""
