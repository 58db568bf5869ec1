from leads.models.alert import Alert
from leads.models.business import Business, BusinessRow, Member
from leads.models.grouping import Segment, Tag, Tagging
from leads.models.history import Cycle, LeadEvent, Objection, StageChange
from leads.models.lead import Identity, Lead, LeadRow, ProfileValue
from leads.models.listing import Listing
from leads.models.selling import Offer, Picture, Playbook, Price, Variant
from leads.models.task import Task

__all__ = [
    "Alert",
    "Business",
    "BusinessRow",
    "Cycle",
    "Identity",
    "Lead",
    "LeadEvent",
    "LeadRow",
    "Listing",
    "Member",
    "Objection",
    "Offer",
    "Picture",
    "Playbook",
    "Price",
    "ProfileValue",
    "Segment",
    "StageChange",
    "Tag",
    "Tagging",
    "Task",
    "Variant",
]
