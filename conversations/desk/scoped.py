"""Admin classes that show and offer only the rows of the current business."""

from typing import Any

from django.contrib.auth.models import User
from django.db.models import Model, QuerySet
from django.http import HttpRequest
from unfold.admin import ModelAdmin, TabularInline

from conversations.desk.access import business_of, seat_of, team_of, user_of, visible_leads
from leads.models import Business, Lead, LeadRow


def visible_rows(request: HttpRequest, model: type[Model]) -> QuerySet[Any]:
    """The rows of any model that this user may see in the current business."""
    business, rows = seat_of(request).business, model._default_manager.all()
    if business is None:
        return rows.none()
    if model is Business:
        return rows.filter(pk=business.pk)
    if model is User:
        return team_of(business)
    if model is Lead:
        return visible_leads(user_of(request), business)
    if issubclass(model, LeadRow) and not seat_of(request).is_manager:
        rows = rows.filter(lead__in=visible_leads(user_of(request), business))
    return rows.filter(business=business)


class _Scoped:
    """Roles stand in for Django's permissions: managers do everything, and sellers look where `sellers_see` says so."""

    model: type[Model]
    sellers_see = False
    exclude: Any = ("business",)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        rows, ordering = visible_rows(request, self.model), self.get_ordering(request)  # type: ignore[attr-defined]
        return rows.order_by(*ordering) if ordering else rows

    def get_field_queryset(self, db: str | None, db_field: Any, request: HttpRequest) -> QuerySet[Any]:
        return visible_rows(request, db_field.related_model)

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        seat = seat_of(request)
        return seat.is_manager or (self.sellers_see and seat.business is not None)

    def has_module_permission(self, request: HttpRequest) -> bool:
        return self.has_view_permission(request)

    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return seat_of(request).is_manager

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return seat_of(request).is_manager

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return seat_of(request).is_manager


class BusinessAdmin(_Scoped, ModelAdmin):
    show_full_result_count = False

    def get_form(self, request: HttpRequest, obj: Any = None, change: bool = False, **kwargs: Any) -> Any:
        form = super().get_form(request, obj, change, **kwargs)
        if self.model is Business:
            return form

        class ScopedForm(form):  # type: ignore[misc, valid-type]
            def __init__(self, *args: Any, **kwargs: Any) -> None:
                super().__init__(*args, **kwargs)
                self.instance.business = business_of(request)

            def _get_validation_exclusions(self) -> set[str]:
                """Django skips a unique constraint that has a field outside the form."""
                return super()._get_validation_exclusions() - {"business"}

        return ScopedForm

    def save_formset(self, request: HttpRequest, form: Any, formset: Any, change: bool) -> None:
        for inline_form in formset.forms:
            inline_form.instance.business = business_of(request)
        super().save_formset(request, form, formset, change)


class BusinessInline(_Scoped, TabularInline):
    extra = 0
