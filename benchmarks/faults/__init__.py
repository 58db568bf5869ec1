"""The product under load while its parts fail."""
