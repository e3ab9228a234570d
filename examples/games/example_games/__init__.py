"""Three small games, each one file on `iudex.kit`."""
