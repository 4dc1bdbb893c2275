"""What stands around a node: its port, its private Redis, further workers, and backups."""
