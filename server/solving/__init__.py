"""The solver's worker process, and the node's handle on it (`solver.Solver`)."""
