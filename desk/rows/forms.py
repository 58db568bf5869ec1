"""A row's form, which never overwrites unasked what a colleague saved since its page was drawn."""

import hashlib
from collections.abc import Iterable, Mapping
from typing import Any, ClassVar

from django import forms
from django.utils.text import Truncator
from django.utils.translation import gettext_lazy as _

from leads.models import Business


def version_of(values: Mapping[str, object]) -> str:
    """A digest of each value, for a page to carry."""
    return " ".join(map(_digest, values.items()))


def _digest(value: object) -> str:
    return hashlib.sha256(repr(value).encode()).hexdigest()[:10]


def changed_since(version: str, values: Mapping[str, object]) -> list[str]:
    return [name for name, value in values.items() if _digest((name, value)) not in version.split()]


def changed_meanwhile(changes: Iterable[object]) -> str:
    return _(
        "This was changed while you had it open, so nothing was saved. Changed: %(changes)s. "
        "Reload the page to start from that, or save again to replace it."
    ) % {"changes": "; ".join(map(str, changes))}


class RowForm(forms.ModelForm):
    """Its page carries `version`, a digest of `initial`. Add to `initial` whatever else the form replaces."""

    business: ClassVar[Business]
    parts: ClassVar[dict[str, Any]] = {}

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
        return changed_meanwhile(map(self._now, changed_since(self.data.get("version", ""), self.replaced())))

    def _now(self, name: str) -> str:
        """A field's label and stored value. A part with rows of its own is named by `parts`."""
        if name not in self.fields:
            return str(self.parts.get(name, name))
        value = self.fields[name].prepare_value(self.initial[name])
        shown = f" ({Truncator(str(value)).chars(100)})" if value and not isinstance(value, bool | list) else ""
        return f"{self[name].label}{shown}"

    def full_clean(self) -> None:
        super().full_clean()
        if not self.is_bound or self.data.get("version") == self.version:
            return
        # A form that is sent twice finds its own values, and overwrites nothing.
        if any(self.cleaned_data.get(name) != value for name, value in self.replaced().items()):
            self.add_error(None, self.stale_message())
