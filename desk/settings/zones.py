"""Where the business delivers, and for how much."""

from django.contrib import admin
from django.utils.text import Truncator
from django.utils.translation import gettext_lazy as _
from unfold.widgets import UnfoldAdminTextareaWidget, UnfoldAdminTextInputWidget

from desk import inputs
from desk.rows.admin import BusinessAdmin
from desk.rows.forms import RowForm
from desk.templatetags.desk import money
from sales.models import Zone


class ZoneForm(RowForm):
    places = inputs.Lines(
        rows=5,
        label=_("Places"),
        help_text=_("Districts or towns, one a line. The zone's name counts as one."),
        widget=UnfoldAdminTextareaWidget,
    )
    fee = inputs.Money(max_digits=8, label=_("Fee"), required=True, initial=0, widget=UnfoldAdminTextInputWidget)
    free_above = inputs.Money(
        label=_("Free from"), help_text=Zone._meta.get_field("free_above").help_text, widget=UnfoldAdminTextInputWidget
    )

    class Meta:
        model = Zone
        fields = ["name", "places", "fee", "free_above"]


class ZoneAdmin(BusinessAdmin):
    list_display = ["name", "its_places", "its_fee", "free_from", "buttons"]
    list_select_related = ["business"]
    intro = _(
        "The agent asks where an order goes, and adds that zone's fee. An order for any other place goes to staff."
    )
    add_label = _("Add a zone")
    empty_message = _("No zones yet, so orders have no delivery. For collection at the shop, add a zone with no fee.")

    form = ZoneForm
    fields = ["name", "places", "fee", "free_above"]
    saved_message = _("Saved. It applies to orders placed from now on.")
    delete_warning = _("Delete this zone? Orders already placed keep their fee.")

    @admin.display(description=_("places"))
    def its_places(self, zone: Zone) -> str:
        return Truncator(", ".join(zone.places)).chars(160)

    @admin.display(description=_("fee"), ordering="fee")
    def its_fee(self, zone: Zone) -> str:
        return money(zone.fee, zone.business)

    @admin.display(description=_("free from"), ordering="free_above")
    def free_from(self, zone: Zone) -> str | None:
        return None if zone.free_above is None else money(zone.free_above, zone.business)
