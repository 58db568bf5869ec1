"""The API's bodies."""

from rest_framework import serializers as s

from conversations.crm.replies import MAX_TEXT_LENGTH
from conversations.models import Message
from conversations.models.message import KINDS
from knowledge.models import Document
from leads import labels
from leads.models import Lead

# The schema's settings name these, so that each set of choices appears there once.
STAGES, LEAD_KINDS, MESSAGE_KINDS = [*labels.STAGES.items()], [*labels.KINDS.items()], [*KINDS.items()]
OUTCOMES = [*labels.OUTCOMES.items()]


class LeadSerializer(s.ModelSerializer):
    business = s.CharField(source="business.slug")
    profile = s.DictField(child=s.CharField())
    tags = s.ListField(child=s.CharField(), source="tag_names")
    offer = s.CharField(source="offer.name", allow_null=True)
    owner = s.CharField(source="owner.username", allow_null=True)

    class Meta:
        model = Lead
        fields = (
            *("id", "business", "name", "phone", "kind", "stage", "outcome", "handled_by", "profile", "offer", "owner"),
            *("source", "is_test", "ready_to_close", "opted_out_at", "waiting_since", "created_at", "last_message_at"),
            *("tags", "consent_source", "consent_on"),
        )


class LeadFilterSerializer(s.Serializer):
    business = s.SlugField(required=False)
    phone = s.CharField(required=False, max_length=40, help_text="In any spelling.")
    kind = s.ChoiceField(LEAD_KINDS, required=False)
    stage = s.ChoiceField(STAGES, required=False)
    outcome = s.ChoiceField(OUTCOMES, required=False)
    handled_by = s.ChoiceField([*labels.HANDLERS.items()], required=False)
    tag = s.CharField(required=False, max_length=200)
    segment = s.CharField(required=False, max_length=100, help_text="A saved segment's name.")


class TagsSerializer(s.Serializer):
    add = s.ListField(child=s.CharField(max_length=200), default=list, max_length=100)
    remove = s.ListField(child=s.CharField(max_length=200), default=list, max_length=100)


class LeadChangeSerializer(s.Serializer):
    name = s.CharField(required=False, max_length=200)
    phone = s.CharField(required=False, max_length=40)
    kind = s.ChoiceField(LEAD_KINDS, required=False)
    source = s.CharField(required=False, allow_blank=True, max_length=60)  # type: ignore[assignment]
    profile = s.DictField(child=s.CharField(allow_blank=True), required=False, help_text="An empty value is removed.")
    tags = s.ListField(child=s.CharField(max_length=200), required=False, max_length=100, help_text="All of them.")


class NewLeadSerializer(LeadChangeSerializer):
    business = s.SlugField(required=False, help_text="Needed when you work for several.")


class ConsentSerializer(s.Serializer):
    source = s.CharField(max_length=200, allow_blank=True, help_text="Empty removes the record.")  # type: ignore[assignment]
    on = s.DateField(required=False, help_text="Today by default.")


class StageSerializer(s.Serializer):
    stage = s.ChoiceField(STAGES)
    reason = s.CharField(default="", allow_blank=True, max_length=500)
    pin = s.BooleanField(default=False)
    expected = s.ChoiceField(STAGES, required=False, help_text="The move is refused from any other stage.")


class OutcomeSerializer(s.Serializer):
    outcome = s.ChoiceField(OUTCOMES)
    reason = s.CharField(default="", allow_blank=True, max_length=200)
    offer = s.CharField(required=False, max_length=200, help_text="The offer's name.")
    amount = s.DecimalField(12, 2, min_value=0, required=False)
    expected = s.ChoiceField(OUTCOMES, required=False, help_text="The change is refused from any other outcome.")


class MessageSerializer(s.ModelSerializer):
    class Meta:
        model = Message
        fields = ("id", "author", "kind", "text", "status", "at", "edited_at", "deleted_at")


class NewMessageSerializer(s.Serializer):
    text = s.CharField(max_length=MAX_TEXT_LENGTH)


class DocumentSerializer(s.ModelSerializer):
    business = s.CharField(source="business.slug")
    error = s.CharField(source="error_message", allow_blank=True)
    warning = s.CharField(allow_blank=True)
    private_columns = s.ListField(child=s.CharField())

    class Meta:
        model = Document
        fields = (
            "id",
            "business",
            "name",
            "status",
            "error",
            "warning",
            "staff_only",
            "private_columns",
            "uploaded_at",
        )


class UploadSerializer(s.Serializer):
    file = s.FileField()
    staff_only = s.BooleanField(allow_null=True, default=None, help_text="The agent then gets nothing of it.")
    business = s.SlugField(required=False, help_text="Needed when you manage several.")
