"""Work that needs no socket: changing rooms, dealing, ranking, profiles and the lease."""
