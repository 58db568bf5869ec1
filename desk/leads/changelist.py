"""The list of leads. A lead changes only through operations, so its other pages replace the stock forms."""

from typing import Any

from django.contrib import admin
from django.db.models import QuerySet, prefetch_related_objects
from django.http import HttpRequest
from django.urls import URLPattern, path
from django.utils import timezone
from django.utils.html import format_html, format_html_join
from django.utils.translation import gettext_lazy as _
from unfold.admin import ModelAdmin
from unfold.paginator import InfinitePaginator

from conversations.crm.segments import in_segment
from conversations.models import Recipient
from conversations.outbound.campaigns import results
from desk.access import access_of, business_of, member_page, team_of, user_of, visible_leads
from desk.leads import views
from desk.search import search_leads
from desk.templatetags.desk import person, when
from leads import labels
from leads.models import Lead
from leads.phones import format_phone
from leads.vocabulary import Kind


class OwnerFilter(admin.SimpleListFilter):
    title = _("owner")
    parameter_name = "owner"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, Any]]:
        return [("none", _("Nobody")), *((str(user.pk), person(user)) for user in team_of(business_of(request)))]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Lead]) -> QuerySet[Lead]:
        chosen = self.value() or ""
        if chosen not in dict(self.lookup_choices):
            return queryset.none() if chosen else queryset
        return queryset.filter(owner=None if chosen == "none" else int(chosen))


class TagFilter(admin.SimpleListFilter):
    title = _("tag")
    parameter_name = "tag"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, Any]]:
        return [(str(tag.pk), tag.name) for tag in business_of(request).tags.all()]

    def has_output(self) -> bool:
        return bool(self.lookup_choices or self.value())

    def queryset(self, request: HttpRequest, queryset: QuerySet[Lead]) -> QuerySet[Lead]:
        """One that has been deleted holds nobody, so that a bulk action from a stale page reaches nobody."""
        if not (chosen := self.value()):
            return queryset
        return self.narrow(request, queryset, chosen) if chosen in dict(self.lookup_choices) else queryset.none()

    def narrow(self, request: HttpRequest, leads: QuerySet[Lead], pk: str) -> QuerySet[Lead]:
        return leads.filter(taggings__tag=int(pk))


class SegmentFilter(TagFilter):
    title = _("segment")
    parameter_name = "segment"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, Any]]:
        return [(str(segment.pk), segment.name) for segment in business_of(request).segments.all()]

    def narrow(self, request: HttpRequest, leads: QuerySet[Lead], pk: str) -> QuerySet[Lead]:
        return in_segment(leads, business_of(request).segments.get(pk=pk))


class CampaignFilter(TagFilter):
    """Reached from a figure on a campaign's page: `?campaign=7.answered`."""

    title = _("campaign")
    parameter_name = "campaign"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, Any]]:
        pk, _dot, self.figure = (chosen := self.value() or "").partition(".")
        label = (results.LABELS | dict(Recipient.Skipped.choices)).get(self.figure)
        campaigns = business_of(request).campaigns.defer("leads")
        self.campaign = campaigns.filter(pk=pk[:18]).first() if pk.isdecimal() and label else None
        return [(chosen, f"{self.campaign}: {label}")] if self.campaign else []

    def narrow(self, request: HttpRequest, leads: QuerySet[Lead], pk: str) -> QuerySet[Lead]:
        return results.leads_counted(leads, self.campaign, self.figure) if self.campaign else leads.none()


class HandlerFilter(admin.ChoicesFieldListFilter):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.title = _("who answers")  # the field's own name would read "By handled by"


class TestLeadFilter(admin.SimpleListFilter):
    title = _("test leads")
    parameter_name = "tests"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, Any]]:
        return [("only", _("Only test leads"))]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Lead]) -> QuerySet[Lead]:
        return queryset if "campaign" in request.GET else queryset.filter(is_test=self.value() == "only")

    def choices(self, changelist: Any) -> Any:
        everything, *others = super().choices(changelist)
        return [{**everything, "display": _("Hidden")}, *others]


def _badge(tone: str, text: Any) -> str:
    return format_html('<span class="desk-badge is-{}">{}</span>', tone, text)


class LeadAdmin(ModelAdmin):
    list_display = ["tick", "lead", "number", "at_stage", "result", "handler", "owned_by", "last_message"]
    list_display_links = ["lead"]
    list_filter = [
        *(CampaignFilter, SegmentFilter, TagFilter, "stage", "outcome", ("handled_by", HandlerFilter)),
        *(OwnerFilter, "kind", "created_at", TestLeadFilter),
    ]
    list_select_related = ["owner"]
    list_per_page = 50
    list_max_show_all = 0
    show_full_result_count = False
    list_fullwidth = True
    ordering = ["-last_message_at"]
    search_fields = ["name", "phone"]
    search_help_text = _("Name or phone")
    actions = None
    paginator = InfinitePaginator
    show_facets = admin.ShowFacets.NEVER
    change_list_template = "desk/leads/list.html"
    list_before_template = "desk/leads/stages.html"

    def get_urls(self) -> list[URLPattern]:
        return [
            path("", member_page(self._list), name="leads_lead_changelist"),
            path("add/", views.add, name="leads_lead_add"),
            # Django reverses these with a placeholder for the id, so it cannot be an <int>.
            path("<str:object_id>/change/", views.lead_page, name="leads_lead_change"),
            path("<str:object_id>/delete/", views.erase, name="leads_lead_delete"),
        ]

    def _list(self, request: HttpRequest, _business: Any) -> Any:
        response: Any = self.changelist_view(request, {"stages": labels.STAGES, "title": _("Leads")})
        if listing := getattr(response, "context_data", {}).get("cl"):
            listing.result_list = list(listing.result_list)
            prefetch_related_objects(listing.result_list, "taggings__tag", "conversations")
        return response

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        """A place in the team stands in for Django's permissions."""
        return access_of(request).business is not None

    def get_queryset(self, request: HttpRequest) -> QuerySet[Lead]:
        return visible_leads(user_of(request), business_of(request)).order_by(*self.ordering)

    def get_search_results(self, request: HttpRequest, queryset: Any, search_term: str) -> tuple[Any, bool]:
        return search_leads(queryset, business_of(request), search_term), False

    @admin.display(description="")
    def tick(self, lead: Lead) -> str:
        return format_html('<input type="checkbox" form="bulk" name="lead" value="{}" aria-label="{}">', lead.pk, lead)

    @admin.display(description=_("name"), ordering="name")
    def lead(self, lead: Lead) -> str:
        kind = "" if lead.kind == Kind.LEAD else _badge(lead.kind, lead.get_kind_display())
        tags = format_html_join(" ", '<span class="desk-badge accent">{}</span>', zip(lead.tag_names[:5]))
        return format_html('<span class="desk-strong">{}</span> {} {}', lead, kind, tags)

    @admin.display(description=_("phone"))
    def number(self, lead: Lead) -> str:
        return format_phone(lead.phone)

    @admin.display(description=_("stage"))
    def at_stage(self, lead: Lead) -> str:
        return _badge(lead.stage, lead.get_stage_display())

    @admin.display(description=_("outcome"), ordering="outcome")
    def result(self, lead: Lead) -> str:
        return _badge(lead.outcome, lead.get_outcome_display())

    @admin.display(description=_("handled by"), ordering="handled_by")
    def handler(self, lead: Lead) -> str:
        return _badge(lead.handled_by, lead.get_handled_by_display())

    @admin.display(description=_("owner"))
    def owned_by(self, lead: Lead) -> str:
        return person(lead.owner)

    @admin.display(description=_("last message"), ordering="last_message_at")
    def last_message(self, lead: Lead) -> str:
        return when(timezone.localtime(lead.last_message_at)) if lead.conversations.all() else "—"
