"""Background work: the worker process and its jobs. No Qt."""
