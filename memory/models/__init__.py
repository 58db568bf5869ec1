from memory.models.entry import Entry

__all__ = ["Entry"]
