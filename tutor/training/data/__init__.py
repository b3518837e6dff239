"""Real speech: corpora, labels, alignments and augmentation."""
