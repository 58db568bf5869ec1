"""What goes out: replies, follow-ups and notifications."""
