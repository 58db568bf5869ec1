from knowledge.models.gap import Asking, Gap
from knowledge.models.offer_import import OfferImport
from knowledge.models.passage import Passage
from knowledge.models.source import Answer, Document

__all__ = ["Answer", "Asking", "Document", "Gap", "OfferImport", "Passage"]
