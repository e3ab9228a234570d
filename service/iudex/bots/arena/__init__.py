"""Bots against bots, over many games, to measure how well they play."""
