"""Alembic's scripts. `connection.py` runs them."""
