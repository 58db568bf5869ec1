from memory.models.commitment import Commitment
from memory.models.entry import Entry
from memory.models.fact import Fact
from memory.models.summary import Summary
from memory.models.upkeep import Bookmark, Spend

__all__ = ["Bookmark", "Commitment", "Entry", "Fact", "Spend", "Summary"]
