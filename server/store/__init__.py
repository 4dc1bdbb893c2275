"""Redis, the one store: every key and every script is in this package."""
