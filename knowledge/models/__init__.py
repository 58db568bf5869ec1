from knowledge.models.column_choice import ColumnChoice
from knowledge.models.gap import Asking, Gap
from knowledge.models.offer_import import OfferImport
from knowledge.models.passage import Passage
from knowledge.models.source import Answer, Document, Proposal

__all__ = ["Answer", "Asking", "ColumnChoice", "Document", "Gap", "OfferImport", "Passage", "Proposal"]
