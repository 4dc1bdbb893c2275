"""The fault harness: a whole deployment on loopback, and what it must survive."""
