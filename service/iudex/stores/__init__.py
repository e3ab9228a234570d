"""Opening Redis and SQLite, and the cache of snapshots in either."""
