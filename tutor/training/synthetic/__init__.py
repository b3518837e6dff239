"""Speech made or retuned so that its stresses and accents are known."""
