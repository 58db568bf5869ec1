"""The models that have pages of Django's admin. The desk's other pages are in `urls.py`."""

from django.contrib import admin
from django.contrib.auth.models import Group, User
from rest_framework.authtoken import admin as token_admin

from conversations.models import Campaign, RawEvent, SavedReply
from desk.accounts.users import GroupAdmin, UserAdmin
from desk.agenda.calendars import CalendarAdmin
from desk.campaigns.drafts import CampaignAdmin
from desk.knowledge.answers import AnswerAdmin
from desk.knowledge.gaps import GapAdmin
from desk.knowledge.proposals import ProposalAdmin
from desk.leads.changelist import LeadAdmin
from desk.leads.saved_replies import SavedReplyAdmin
from desk.leads.segments import SegmentAdmin
from desk.leads.tags import TagAdmin
from desk.leads.task_list import TaskAdmin
from desk.orders.changelist import OrderAdmin
from desk.playbook.offers import OfferAdmin
from desk.reports.sales import SaleAdmin
from desk.settings.events import RawEventAdmin
from desk.settings.zones import ZoneAdmin
from knowledge.models import Answer, Gap, Proposal
from leads.models import Lead, Offer, Segment, Tag, Task
from sales.models import Calendar, Order, Sale, Zone

# Unfold cannot draw the stock classes, and the stock list of tokens shows their keys.
admin.site.unregister([User, Group, token_admin.TokenProxy])  # type: ignore[attr-defined]
admin.site.register(User, UserAdmin)
admin.site.register(Group, GroupAdmin)

admin.site.register(Lead, LeadAdmin)
admin.site.register(Tag, TagAdmin)
admin.site.register(Segment, SegmentAdmin)
admin.site.register(Task, TaskAdmin)
admin.site.register(SavedReply, SavedReplyAdmin)
admin.site.register(Offer, OfferAdmin)
admin.site.register(Answer, AnswerAdmin)
admin.site.register(Gap, GapAdmin)
admin.site.register(Proposal, ProposalAdmin)
admin.site.register(RawEvent, RawEventAdmin)
admin.site.register(Order, OrderAdmin)
admin.site.register(Zone, ZoneAdmin)
admin.site.register(Calendar, CalendarAdmin)
admin.site.register(Sale, SaleAdmin)
admin.site.register(Campaign, CampaignAdmin)
