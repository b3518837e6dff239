"""Each skill turns an utterance into findings."""
