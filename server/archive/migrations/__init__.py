"""Alembic's scripts. `connection.py` runs them when it first opens an archive."""
