"""Putting a reviewed draft in force. It adds to what the business has, and removes nothing."""

from django.core.exceptions import ValidationError
from django.db import transaction

from knowledge.answers import save_answer
from knowledge.column_choices import Purpose, remember
from knowledge.documents import add_document
from knowledge.models import Document
from knowledge.offer_sheets.importing import import_sheet, index_of
from knowledge.offer_sheets.products import key_of
from leads import catalogue
from leads.models import Business, Offer
from operations.business_schema import PaymentsSchema, PixSchema
from operations.business_terms import save_payments
from operations.models import Setup, SetupFile
from operations.setup import files
from operations.setup.draft import PLAYBOOK_KEYS, Draft, starter_for
from sales.booking.calendars import save_calendar, service_named, services_of
from sales.models import Calendar, Zone

Use = SetupFile.Use


@transaction.atomic
def publish(setup: Setup, business: Business) -> list[Document]:
    """On `business`, which is another than the set-up's for a trial. Raises ValidationError."""
    draft, current = Draft.model_validate(setup.draft), catalogue.published_playbook(business)
    base = current.spec if current else starter_for(setup.kind, business.language).playbook
    closing = base.closing.model_copy(update={"by": "seller" if draft.by_seller else "link"})
    reviewed = {key: getattr(draft, key) for key in PLAYBOOK_KEYS} | {"closing": closing}
    catalogue.publish_playbook(business, base.model_copy(update=reviewed))
    uploads = list(setup.setup_files.all())
    for file in (file for file in uploads if file.use == Use.OFFERS):
        _import(file, business, draft)
    by_name = index_of(business).by_name
    for spec in draft.offers:
        offer = Offer(business=business, pk=by_name.get(key_of(spec.name)))
        catalogue.change_offer(offer, spec.model_dump(exclude_defaults=True) | {"active": True})
    _save_calendars(business, draft)
    _save_terms(business, draft)
    for entry in draft.answers:
        save_answer(business, entry.question, entry.answer)
    return [_add(file, business) for file in uploads if file.use != Use.OFFERS and not file.error]


def _import(file: SetupFile, business: Business, draft: Draft) -> None:
    try:
        import_sheet(business, sheet := files.sheet_of(file))
    except ValidationError as refusal:
        raise ValidationError(f"{file}: {refusal.messages[0]}") from None
    remember(business, Purpose.OFFERS, file.choices.get(Use.OFFERS, {}))
    listed = Offer.objects.filter(
        business=business, pk__in=list(filter(None, map(index_of(business).find, sheet.products)))
    )
    if draft.minutes and not listed.exclude(minutes=None).exists():
        listed.filter(stock=None, variants=None).update(minutes=draft.minutes)
    if draft.one_each:
        listed.filter(stock=None, variants=None, minutes=None).update(stock=1)


def _add(file: SetupFile, business: Business) -> Document:
    document = add_document(business, file.name, file.content, staff_only=file.use == Use.STAFF)
    document.choices |= file.choices.get(Use.DOCUMENTS, {})
    document.save(update_fields=["choices"])
    return document


def _save_calendars(business: Business, draft: Draft) -> None:
    for spec in draft.calendars:
        calendar = business.calendars.filter(name__iexact=spec.name).first() or Calendar(business=business)
        whole = calendar.spec.model_copy(update={"hours": spec.hours, "place": spec.place}) if calendar.pk else spec
        services = [service_named(business, name) for name in spec.offers] or list(services_of(business))
        save_calendar(calendar, whole, services)


def _save_terms(business: Business, draft: Draft) -> None:
    for spec in draft.delivery:
        zone = Zone(
            business=business,
            pk=business.zones.filter(name=spec.name).values_list("pk", flat=True).first(),
            **spec.model_dump(),
        )
        zone.clean()
        zone.save()
    pix = {"pix": PixSchema(key=draft.pix_key, name=draft.pix_name, city=draft.pix_city)} if draft.pix_key else {}
    percent = {"pix_percent_off": draft.pix_percent_off} if draft.pix_percent_off else {}
    if pix or percent:
        save_payments(business, PaymentsSchema.model_validate({**pix, **percent}))
