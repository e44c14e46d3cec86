"""Texas hold'em: two cards each, and five shared ones."""
