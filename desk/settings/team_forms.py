"""A member's place in the team, as they or a manager set it."""

from typing import Any

from django import forms
from django.conf import settings
from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _

from conversations.channels import connecting
from leads.identities import clean_phone
from leads.models import Identity, Member
from leads.phones import format_phone


class AlertsForm(forms.ModelForm):
    class Meta:
        model = Member
        fields = ["phone", "alert_by_whatsapp", "alert_by_email"]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.initial["phone"] = format_phone(self.instance.phone) if self.instance.phone else ""
        if not settings.EMAIL_URL:
            self.fields["alert_by_email"].help_text = _("None is sent until an administrator sets EMAIL_URL.")

    def clean_phone(self) -> str:
        typed = self.cleaned_data["phone"]
        return clean_phone(self.instance.business, typed) if typed else ""

    def clean(self) -> None:
        if self.cleaned_data.get("alert_by_whatsapp") and self.cleaned_data.get("phone") == "":
            self.add_error("phone", _("Alerts by WhatsApp need a number."))


class SellerAlertsForm(AlertsForm):
    def clean_phone(self) -> str:
        """Messages from a member's phone are ignored, so a seller could otherwise silence any lead."""
        phone, business = super().clean_phone(), self.instance.business
        allowed = {self.instance.phone}.union(*connecting.numbers_of(business).values_list("test_phones", flat=True))
        if phone and phone not in allowed and Identity.objects.filter(business=business, value=phone).exists():
            raise ValidationError(_("Only a manager can set this number."))
        return phone


class MemberForm(AlertsForm):
    class Meta:
        model = Member
        fields = ["role", "takes_leads", *AlertsForm.Meta.fields]
        help_texts = {
            "role": _("A seller sees their own and unowned leads. A manager sees and changes everything."),
            "takes_leads": _("Leads who need a person go to sellers in turn, or to managers when there are none."),
        }


class InviteForm(MemberForm):
    name = forms.CharField(label=_("Name"), max_length=150)
    email = forms.EmailField(label=_("E-mail"), max_length=150, help_text=_("They log in with it."))
    existing = forms.BooleanField(
        label=_("Add the account that already has this e-mail"),
        required=False,
        help_text=_("Whoever can log in to that account will see this business."),
    )
    field_order = ["name", "email", "existing"]

    def __init__(self, *args: Any, superuser: bool, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if not superuser:
            del self.fields["existing"]
