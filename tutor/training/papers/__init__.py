"""`stress-tutor reproduce`: every system of both papers, trained and scored on the same data."""
