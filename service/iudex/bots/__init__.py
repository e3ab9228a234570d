"""Bots. Each chooses an action from a seat's view, and is given nothing else."""
