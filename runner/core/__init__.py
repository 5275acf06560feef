"""The pure rules core: no I/O, clock, global randomness, SQL or model."""
