"""From an owner's own files to a business that sells: read, draft, try, publish."""
