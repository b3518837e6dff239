"""From samples and a script to an utterance: the encoder, alignment and the detectors (inference only)."""
