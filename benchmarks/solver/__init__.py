"""The solver's benchmark (`python -m benchmarks.solver`) and its tuner (`.tune`)."""
