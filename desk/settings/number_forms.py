"""A number's settings. Which fields a form has is what decides who may set what."""

from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.core.validators import RegexValidator
from django.utils.translation import gettext_lazy as _

from conversations.channels import connecting
from conversations.models import Channel
from desk.inputs import Lines
from desk.settings.keys import Secret, mark_as_stored
from leads.identities import clean_phone
from leads.phones import format_phone

SECRETS = ("api_key", "webhook_secret")
_ADDRESS = RegexValidator(r"\Ahttps?://[^\s?#]+\Z", _("Give an address such as https://evolution.example.com."))
_DIGITS = RegexValidator(r"\A[0-9]+\Z", _("The id has only digits. It is not the phone number."))


class NumberForm(forms.Form):
    def __init__(self, channel: Channel, data: Any, *, superuser: bool) -> None:
        shown = {
            name: getattr(channel, name)
            for name in ("base_url", "instance", "account_id", "split_replies", "campaign_cap")
        }
        super().__init__(data, initial=shown | {"test_phones": [format_phone(phone) for phone in channel.test_phones]})
        self.channel = channel
        if not channel.pk:
            self.fields["name"] = forms.CharField(label=_("Name"), max_length=40, help_text=_("Such as “sales”."))
        if channel.provider == Channel.Provider.CLOUD:
            self._add_meta_fields(superuser)
        elif superuser:
            self._add_evolution_fields()
        self.fields["test_phones"] = Lines(
            rows=3,
            label=_("Test phones"),
            help_text=_("One a line, with the area code. Until the number is live, the agent answers only these."),
        )
        if channel.pk:
            self.fields["split_replies"] = forms.NullBooleanField(
                label=_("Long replies"),
                required=False,
                widget=forms.Select(
                    choices=[
                        ("", _("As suits the provider")),
                        (True, _("In a few bubbles")),
                        (False, _("In one bubble")),
                    ]
                ),
                help_text=_("Meta bills each bubble, so there the default is one."),
            )
            self.fields["campaign_cap"] = forms.IntegerField(
                label=_("Campaign messages a day"),
                required=False,
                min_value=1,
                max_value=1_000_000,
                help_text=_("Empty means 100 on Evolution, and 250 on Meta, which is its limit for a new business."),
            )
        for name in SECRETS:
            if name in self.fields and getattr(channel, name):
                mark_as_stored(self.fields[name])

    def _add_evolution_fields(self) -> None:
        may_borrow = not self.channel.pk and connecting.evolution_server(self.channel.business) is not None
        self.fields["base_url"] = forms.CharField(
            label=_("Evolution's address"),
            max_length=300,
            required=not may_borrow,
            validators=[_ADDRESS],
            help_text=_("Empty means the server and key of this business's latest number.") if may_borrow else "",
        )
        self.fields["api_key"] = Secret(
            label=_("API key"),
            required=not may_borrow,
            help_text=_("With the server's global key, this business's managers can connect more numbers there."),
        )
        self.fields["instance"] = forms.CharField(
            label=_("Instance"),
            max_length=100,
            required=bool(self.channel.pk),
            help_text=""
            if self.channel.pk
            else _("Empty creates a new one. One that exists gets its webhook replaced."),
        )

    def _add_meta_fields(self, superuser: bool) -> None:
        # A stored token and app secret may serve other businesses' numbers too, so a manager cannot change the id.
        if superuser or not self.channel.pk:
            self.fields["instance"] = forms.CharField(
                label=_("Phone number id"),
                max_length=100,
                validators=[_DIGITS],
                help_text=_("In your Meta app, under WhatsApp, then API Setup."),
            )
            self.fields["account_id"] = forms.CharField(
                label=_("WhatsApp Business account id"),
                max_length=20,
                required=False,
                validators=[_DIGITS],
                help_text=_("For its templates. Left empty, it is learned from the first message."),
            )
        self.fields["api_key"] = Secret(label=_("Access token"), help_text=_("A system user's, which does not expire."))
        self.fields["webhook_secret"] = Secret(label=_("App secret"), help_text=_("Under App settings, then Basic."))
        if superuser:
            self.fields["base_url"] = forms.CharField(
                label=_("Provider's address"),
                max_length=300,
                required=False,
                validators=[_ADDRESS],
                help_text=_("Empty means Meta's Graph API."),
            )

    def clean_base_url(self) -> str:
        return self.cleaned_data["base_url"].rstrip("/")

    def clean_test_phones(self) -> list[str]:
        phones = (clean_phone(self.channel.business, line) for line in self.cleaned_data["test_phones"])
        return list(dict.fromkeys(phones))

    def clean(self) -> None:
        values, channel = self.cleaned_data, self.channel
        if self.errors or "instance" not in values:
            return
        others = Channel.objects.filter(provider=channel.provider, instance=values["instance"]).exclude(pk=channel.pk)
        if channel.provider == Channel.Provider.CLOUD:
            others = others.filter(business=channel.business)
        else:
            others = others.filter(base_url__in=[values["base_url"], f"{values['base_url']}/"])
            if not channel.pk and bool(values["base_url"]) != bool(values["api_key"] or values["instance"]):
                raise ValidationError(_("Give both the address and the key, or leave them and the instance empty."))
            if values["base_url"] and not (values["api_key"] or channel.api_key):
                self.add_error("api_key", self.fields["api_key"].error_messages["required"])
        if others.exists():
            self.add_error("instance", _("Another number has this already."))

    def apply(self) -> list[str]:
        """Put the values on the channel, unsaved, and name the fields that they are for."""
        values = self.cleaned_data
        names = [name for name in values if name != "name" and (values[name] or name not in SECRETS)]
        for name in names:
            setattr(self.channel, name, values[name])
        return names
