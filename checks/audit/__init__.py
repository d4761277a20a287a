"""Re-deriving records, probing checks, and rates."""
