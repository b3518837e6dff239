"""The networks, their training and their calibration."""
