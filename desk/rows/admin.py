"""The base of every list and form of plain rows: one business's rows, by role."""

from typing import Any
from urllib.parse import urlsplit

from django.contrib import admin, messages
from django.contrib.admin.utils import quote
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.urls import URLPattern, path, reverse
from django.utils.text import capfirst
from django.utils.translation import gettext_lazy as _
from unfold.admin import ModelAdmin

from desk.access import View, access_of, business_of, manager_action, manager_page, member_page, page, visible_rows
from desk.rows.forms import RowForm
from leads.models import Business, BusinessRow, LeadRow


def lock_business(business: Business) -> None:
    """Until the transaction ends. Staff's forms are then checked and saved one at a time."""
    Business.objects.select_for_update(no_key=True).get(pk=business.pk)


def rows_for(request: HttpRequest, model: type[BusinessRow]) -> QuerySet[Any]:
    if issubclass(model, LeadRow):
        return visible_rows(request, model)
    return model._default_manager.filter(business=business_of(request))


class BusinessAdmin(ModelAdmin):
    """Managers change the rows. A place in the team stands in for Django's permissions."""

    sellers_may_view = False
    pages: tuple[str, ...] = ("add", "change", "delete")  # besides the list
    # Buttons that POST: each a label, under the name of a method `(request, row)`. Unfold's own would run on GET.
    row_actions: dict[str, Any] = {}
    intro: Any = ""
    empty_message: Any = ""
    add_label: Any = _("Add")
    saved_message: Any = _("Saved.")
    delete_warning: Any = _("Delete this? It cannot be undone.")

    form = RowForm
    actions: Any = None
    list_per_page = 50
    list_max_show_all = 0
    list_fullwidth = True
    show_facets = admin.ShowFacets.NEVER
    warn_unsaved_form = True
    change_form_show_cancel_button = True
    change_list_template = "desk/rows/list.html"
    change_form_template = "desk/rows/form.html"

    def get_urls(self) -> list[URLPattern]:
        reader = member_page if self.sellers_may_view else manager_page
        # Django reverses these with a placeholder for the id, so it cannot be an <int>.
        views = {
            "changelist": ("", reader, self.changelist_view),
            "add": ("add/", manager_page, self.add_view),
            "change": ("<str:object_id>/change/", reader, self.change_view),
            "delete": ("<str:object_id>/delete/", manager_page, self.delete_view),
        }
        routes = {name: views[name] for name in ("changelist", *self.pages)}
        routes |= {name: (f"<str:object_id>/{name}/", manager_action, self._action(name)) for name in self.row_actions}
        return [
            path(route, guard(_without_business(view)), name=self._url_name(name))
            for name, (route, guard, view) in routes.items()
        ]

    def _url_name(self, name: str) -> str:
        return f"{self.opts.app_label}_{self.opts.model_name}_{name}"

    def url(self, name: str, row: Any = None) -> str:
        return reverse(f"admin:{self._url_name(name)}", args=[quote(row.pk)] if row else [])

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        access = access_of(request)
        return access.is_manager or (self.sellers_may_view and access.business is not None)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return "add" in self.pages and access_of(request).is_manager

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return "change" in self.pages and access_of(request).is_manager

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return "delete" in self.pages and access_of(request).is_manager

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        return rows_for(request, self.model)

    def get_field_queryset(self, db: Any, db_field: Any, request: Any) -> Any:
        """A form offers only this business's rows to choose from."""
        if issubclass(db_field.related_model, BusinessRow):
            return rows_for(request, db_field.related_model)
        return super().get_field_queryset(db, db_field, request)

    def get_object(self, request: HttpRequest, object_id: str, from_field: Any = None) -> Any:
        rows = rows_for(request, self.model)
        if not object_id.isdecimal() or not (row := rows.filter(pk=object_id[:20]).first()):
            raise Http404
        return row

    def get_form(self, request: HttpRequest, obj: Any = None, change: bool = False, **kwargs: Any) -> Any:
        form: Any = super().get_form(request, obj, change, **kwargs)
        return form.of(business_of(request))

    def get_list_display(self, request: HttpRequest) -> Any:
        return [name for name in self.list_display if name != "buttons" or access_of(request).is_manager]

    @admin.display(description="")
    def buttons(self, row: Any) -> str:
        delete = self.url("delete", row) if "delete" in self.pages else ""
        context = {"actions": self._buttons_of(row), "delete": delete, "warning": self.delete_warning}
        return render_to_string("desk/rows/buttons.html", context)

    def _buttons_of(self, row: Any) -> list[tuple[str, Any]]:
        return [(self.url(name, row), label) for name, label in self.row_actions.items()]

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> Any:
        title = capfirst(self.opts.verbose_name_plural)
        return super().changelist_view(request, {"title": title} | (extra_context or {}))

    def changeform_view(self, request: HttpRequest, object_id: Any = None, *args: Any, **kwargs: Any) -> Any:
        with transaction.atomic():
            if request.method == "POST":
                lock_business(business_of(request))
                if object_id:  # an import or the API may be changing the row too
                    self.model.objects.select_for_update(no_key=True).get(pk=self.get_object(request, object_id).pk)
            return super().changeform_view(request, object_id, *args, **kwargs)

    def render_change_form(self, request: HttpRequest, context: Any, *args: Any, **kwargs: Any) -> Any:
        if context["original"] and access_of(request).is_manager:
            context["actions"] = self._buttons_of(context["original"])
        return super().render_change_form(request, context, *args, **kwargs)

    def response_change(self, request: HttpRequest, obj: Any, *_args: Any) -> HttpResponse:
        messages.success(request, self.saved_message)
        return self.response_post_save_change(request, obj)

    response_add = response_change

    def log_change(self, request: HttpRequest, obj: Any, message: Any) -> Any:
        """Django's log belongs to no business, and would keep a row's words after it is erased."""

    log_addition = log_change

    def delete_view(self, request: HttpRequest, object_id: str, extra_context: Any = None) -> HttpResponse:
        row = self.get_object(request, object_id)
        if not self.has_delete_permission(request, row):
            raise PermissionDenied
        if request.method != "POST":
            options = {"text": self.delete_warning, "submit": _("Delete"), "cancel": self.url("changelist")}
            return page(request, "desk/form.html", str(row), danger=True, **options)
        messages.success(request, _("“%(name)s” was deleted.") % {"name": row})
        self.delete_model(request, row)
        return self._back_to_list(request)

    def _back_to_list(self, request: HttpRequest) -> HttpResponse:
        """With the search and the page that the button was pressed on."""
        came_from = urlsplit(request.headers.get("Referer", ""))
        address = self.url("changelist")
        return redirect(f"{address}?{came_from.query}" if came_from.path == address and came_from.query else address)

    def _action(self, name: str) -> View:
        def view(request: HttpRequest, object_id: str) -> HttpResponse:
            row = self.get_object(request, object_id)
            getattr(self, name)(request, row)
            return self._back_to_list(request)

        return view


def _without_business(view: View) -> View:
    return lambda request, _business, **kwargs: view(request, **kwargs)
