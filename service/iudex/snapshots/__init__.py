"""The snapshot cache: one small interface, with Redis and SQLite behind it."""
