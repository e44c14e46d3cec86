"""The hypergeometric and binomial distributions."""
