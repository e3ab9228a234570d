"""What the stores of snapshots and of matches share: Redis, private folders and time-outs."""
