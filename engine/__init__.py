"""Spider Solitaire itself: no I/O, no clock and no randomness of its own."""
