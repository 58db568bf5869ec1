"""A row's form, which never overwrites unasked what a colleague saved since its page was drawn."""

import hashlib
from typing import Any, ClassVar

from django import forms
from django.utils.translation import gettext_lazy as _

from leads.models import Business

CHANGED_MEANWHILE = _(
    "This was changed while you had it open, so nothing was saved. Open it in another tab to see the change, "
    "or save again to replace it."
)


def version_of(stored: object) -> str:
    return hashlib.sha256(repr(stored).encode()).hexdigest()


class RowForm(forms.ModelForm):
    """Its page carries `version`, a digest of `initial`. Add to `initial` whatever else the form replaces."""

    business: ClassVar[Business]

    @classmethod
    def of(cls, business: Business) -> Any:
        """The class for one business, since the admin passes a form no arguments of ours."""
        return type(cls.__name__, (cls,), {"business": business})

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.instance.business = self.business

    def replaced(self) -> dict[str, Any]:
        """The stored values that saving would overwrite."""
        return dict(self.initial) if self.instance.pk else {}

    @property
    def version(self) -> str:
        return version_of(self.replaced())

    def stale_message(self) -> str:
        return str(CHANGED_MEANWHILE)

    def full_clean(self) -> None:
        super().full_clean()
        if not self.is_bound or self.data.get("version") == self.version:
            return
        # A form that is sent twice finds its own values, and overwrites nothing.
        if any(self.cleaned_data.get(name) != value for name, value in self.replaced().items()):
            self.add_error(None, self.stale_message())
