"""Trains, exports and evaluates the models that Komefurui ships."""
