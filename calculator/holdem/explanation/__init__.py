"""The sentences and working of a hold'em answer."""
