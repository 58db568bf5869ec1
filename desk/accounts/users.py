"""Users and groups, which belong to the whole installation and so to superusers alone."""

from typing import Any

from django.contrib.auth import admin as auth_admin
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from unfold.admin import ModelAdmin
from unfold.forms import AdminPasswordChangeForm, UserChangeForm, UserCreationForm

from desk.access import user_of


class SuperuserAdmin(ModelAdmin):
    def has_module_permission(self, request: HttpRequest) -> bool:
        return user_of(request).is_superuser

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return user_of(request).is_superuser

    def history_view(self, request: HttpRequest, object_id: str, extra_context: Any = None) -> HttpResponse:
        """Django looks the row up before it asks for permission, which tells anyone which ids exist."""
        if not self.has_view_permission(request):
            raise PermissionDenied
        return super().history_view(request, object_id, extra_context)

    has_add_permission = has_module_permission
    has_change_permission = has_delete_permission = has_view_permission


class UserAdmin(auth_admin.UserAdmin, SuperuserAdmin):
    form = UserChangeForm
    add_form = UserCreationForm
    change_password_form = AdminPasswordChangeForm


class GroupAdmin(auth_admin.GroupAdmin, SuperuserAdmin):
    pass
