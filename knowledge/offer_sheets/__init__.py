"""Offers from a sheet: guess the `columns`, read the `rows` by them, group `products`, `merging`, `importing`."""
