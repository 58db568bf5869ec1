"""The same libraries, process options and database with no product in them: what the product is measured against."""
