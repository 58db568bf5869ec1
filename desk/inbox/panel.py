"""What is known of a lead, as the panel beside its chat shows it."""

from dataclasses import dataclass
from typing import Any

from django.db.models import Count, Q
from django.utils import timezone

from conversations.crm import numbers, replies
from conversations.outbound import outbox
from desk.access import team_of
from desk.agenda import lists as appointments
from desk.inbox import forms
from desk.orders import lists as orders
from desk.wording import field_label
from leads import labels
from leads.hours import after_quiet_hours
from leads.models import Lead, ProfileValue
from leads.playbook import PlaybookSpec, ProfileField


@dataclass(frozen=True)
class ProfileRow:
    key: str
    label: str
    field: ProfileField | None  # None for a value whose field has left the playbook
    stored: ProfileValue | None

    @property
    def choices(self) -> list[str]:
        """The agent keeps an answer that it does not recognise, so that is offered too."""
        listed = [choice.value for choice in self.field.choices] if self.field else []
        return list(dict.fromkeys([*listed, self.stored.value])) if listed and self.stored else listed


def profile_rows(lead: Lead, playbook: PlaybookSpec) -> list[ProfileRow]:
    stored = {value.key: value for value in lead.profile_values.select_related("message", "author")}
    keys = dict.fromkeys([*(field.key for field in playbook.fields), *stored])
    return [ProfileRow(key, field_label(playbook, key), playbook.field(key), stored.get(key)) for key in keys]


def version_of(lead: Lead) -> str:
    """Changes whenever the panel may have, which tells an open page to fetch it again."""
    moments = (lead.last_message_at, lead.waiting_since, lead.reply_due_at, lead.opted_out_at)
    return "|".join(map(str, (lead.revision, lead.stage, lead.outcome, lead.handled_by, lead.owner_id, *moments)))


def panel(lead: Lead, playbook: PlaybookSpec) -> dict[str, Any]:
    raised = lead.objections.filter(cycle=lead.cycle).order_by("kind").values("kind")
    counted = raised.annotate(times=Count("pk"), open=Count("pk", filter=Q(resolved_at=None)))
    result = lead.cycles.filter(number=lead.cycle).select_related("offer").first()
    sold = orders.for_panel(lead) | appointments.for_panel(lead)
    conversation = outbox.latest_conversation(lead)
    return {
        "lead": lead,
        "version": version_of(lead),
        "profile": profile_rows(lead, playbook),
        "objections": [{**row, "label": labels.OBJECTIONS[row["kind"]]} for row in counted],
        "result": result,
        "result_reason": labels.END_REASONS.get(result.reason, result.reason) if result else "",
        "follow_ups": [
            (row, after_quiet_hours(playbook, lead.business.local_time(row.due_at)))
            for row in lead.follow_ups.select_related("author")
        ],
        "conversation": conversation,
        "has_templates": not conversation and lead.business.templates.exists(),
        "numbers": numbers.numbers_of(lead, conversation),
        "taggings": lead.taggings.select_related("tag"),
        "known_tags": lead.business.tags.values_list("name", flat=True),
        "tasks": lead.tasks.filter(done_at=None).select_related("owner"),
        "task_form": forms.TaskForm(lead),
        "now": timezone.now(),
        "team": team_of(lead.business),
        "stages": labels.STAGES,
        "kinds": labels.KINDS,
        "objection_kinds": labels.OBJECTIONS,
        "stage_form": forms.StageForm(lead),
        "consent_form": forms.ConsentForm(lead),
        "won_form": forms.WonForm(lead),
        "lost_form": forms.LostForm(lead),
        "follow_up_form": forms.FollowUpForm(lead),
        "cannot_tell": replies.obstacle_to_receipts(lead) if sold["orders"] or sold["appointments"] else "",
        **sold,
    }
