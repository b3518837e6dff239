"""One drawing for each skill: what was expected, or what was heard."""
