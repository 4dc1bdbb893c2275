"""The load generator behind `spider-race bench`."""
