"""The speed and memory of the whole product, as `up` runs it."""
