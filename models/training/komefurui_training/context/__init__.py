"""Fits the context stage of src/context, and sets the thresholds on its scores."""
