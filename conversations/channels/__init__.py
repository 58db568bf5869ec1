"""WhatsApp numbers and the internal channel."""
