"""The way to both stores. Every Redis key and Lua script is in this package."""
