"""Dealing with clients that are slow, many, waiting or gone, so that none holds up the others."""
