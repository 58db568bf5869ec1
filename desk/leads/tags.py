"""The business's tags, and when the agent sets each."""

from typing import Any

from django.contrib import admin, messages
from django.core.exceptions import ValidationError
from django.db.models import Count, OuterRef, QuerySet, Subquery
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from desk.rows.admin import BusinessAdmin
from desk.rows.forms import RowForm
from leads import tags
from leads.models import Tag, Tagging


class TagForm(RowForm):
    class Meta:
        model = Tag
        fields = ["name", "when"]

    def _others(self) -> QuerySet[Tag]:
        return self.business.tags.exclude(pk=self.instance.pk)

    def clean_name(self) -> str:
        names = tags.names_in(self.cleaned_data["name"])
        if len(names) != 1:
            raise ValidationError(_("Give one name, with no comma."))
        self.instance.key = tags.key_of(names[0])
        if self._others().filter(key=self.instance.key).exists():
            raise ValidationError(_("There is one with this name already."))
        if self._others().count() >= tags.MOST_TAGS:
            raise ValidationError(_("A business can have 500 tags. Delete some first."))
        return names[0]

    def clean_when(self) -> str:
        if self.cleaned_data["when"] and self._others().exclude(when="").count() >= tags.MOST_FOR_THE_AGENT:
            raise ValidationError(_("The agent can set 50 tags at most."))
        return self.cleaned_data["when"]


class TagAdmin(BusinessAdmin):
    list_display = ["name", "when", "its_leads", "buttons"]
    search_fields = ["name__unaccent"]
    intro = _("Tag leads in their chats, in bulk, by an import or through the API. Describe one and the agent sets it.")
    add_label = _("Add a tag")
    empty_message = _("No tags yet.")
    delete_warning = _("Delete this tag? Every lead loses it.")
    form = TagForm
    fields = ["name", "when"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        tagged = Tagging.objects.filter(tag=OuterRef("pk")).order_by().values("tag").annotate(n=Count("*")).values("n")
        return super().get_queryset(request).annotate(count=Subquery(tagged))

    @admin.display(description=_("leads"))
    def its_leads(self, tag: Any) -> str:
        address = f"{reverse('admin:leads_lead_changelist')}?tag={tag.pk}"
        return format_html('<a class="desk-link" href="{}">{}</a>', address, tag.count or 0)

    def delete_view(self, request: HttpRequest, object_id: str, extra_context: Any = None) -> HttpResponse:
        """A segment without one of its tags would take in leads whom it was made to leave out."""
        tag = self.get_object(request, object_id)
        for segment in tag.business.segments.all():
            if any(tag.pk in segment.filters.get(key, ()) for key in ("tags", "all_tags", "without_tags")):
                messages.error(request, _("The segment “%(name)s” uses this tag. Change it first.") % {"name": segment})
                return redirect(self.url("changelist"))
        return super().delete_view(request, object_id, extra_context)
