"""The two papers' own methods and measures, which the shipped models are compared with."""
