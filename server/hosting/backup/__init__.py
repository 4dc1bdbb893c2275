"""Backing up and restoring both stores, a few megabytes at a time."""
