"""Spider Race against Colyseus, under one load generator. It needs Linux and two cores."""
