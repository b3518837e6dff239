"""How the voice moves at the end of each phrase."""
