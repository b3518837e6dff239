"""Training and measuring the sounds skill."""
