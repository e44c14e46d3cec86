"""Who wins a showdown."""
