"""Fits and measures the review."""
