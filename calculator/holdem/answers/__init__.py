"""The answers for a lone hand and for a showdown."""
