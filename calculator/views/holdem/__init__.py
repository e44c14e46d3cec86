"""Texas hold’em."""
