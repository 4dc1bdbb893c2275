"""A running node: the rooms and tables that its sockets are in, and its background work."""
