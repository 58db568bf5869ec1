"""Files to passages. No ORM and no settings, since it runs in a child process."""
