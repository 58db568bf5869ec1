"""What has changed in a business file since it was last loaded. Only that is laid over what the business has now."""

import hashlib
import json
from collections.abc import Iterator
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any

from operations.business_schema import BusinessSchema, Settings

Tree = dict[str, Any]
# Each list whose entries are told apart, and the keys that name an entry: the first that it has.
_NAMED = {
    **dict.fromkeys(("offers", "variants"), ("sku", "name", "attributes")),
    **dict.fromkeys(("delivery", "calendars"), ("name",)),
    **{"channels": ("slug",), "answers": ("question",)},
}
_REPLACED_WHOLE = ("playbook", "offers", "delivery", "calendars")  # in these, a key left out gets its default
_GONE: Any = object()


def key_of(entry: Tree, kind: str) -> str:
    return next((str(entry[key]) for key in _NAMED[kind] if entry.get(key)), "")


def tree_of(data: BusinessSchema) -> Tree:
    """With lists of named things as mappings."""
    given = data.model_dump(exclude_unset=True, exclude={"catalogue", "documents", "staff_documents"})
    whole = data.model_dump(exclude_defaults=True, include=set(_REPLACED_WHOLE))
    return _named(given | whole)


def _named(value: Any, kind: str = "") -> Any:
    if isinstance(value, list) and kind in _NAMED and all(isinstance(entry, dict) for entry in value):
        return {key_of(entry, kind): _named(entry) for entry in value}
    return {key: _named(each, key) for key, each in value.items()} if isinstance(value, dict) else value


def _listed(value: Any, kind: str = "") -> Any:
    if isinstance(value, dict) and kind in _NAMED:
        return [_listed(entry) for entry in value.values()]
    return {key: _listed(each, key) for key, each in value.items()} if isinstance(value, dict) else value


def digests_of(value: Any) -> Any:
    """They hold no value, since some are secrets."""
    if isinstance(value, dict):
        return {key: digests_of(each) for key, each in value.items()}
    text = json.dumps(value, default=lambda each: str(each.normalize() if isinstance(each, Decimal) else each))
    return hashlib.sha256(text.encode()).hexdigest()[:20]


def differences(before: Any, after: Any, path: tuple[str, ...] = ()) -> Iterator[str]:
    """Between two trees of digests."""
    if isinstance(before, dict) and isinstance(after, dict):
        for key in after | before:
            yield from differences(before.get(key), after.get(key), (*path, key))
    elif before != after:
        yield f"{'Added' if before is None else 'Removed' if after is None else 'Changed'}: {' > '.join(path)}"


def _merged(before: Any, new: Any, stored: Any) -> Any:
    if digests_of(new) == before:
        return stored
    if not all(isinstance(each, dict) for each in (before, new, stored)):
        return new
    merged = {key: _merged(before.get(key), each, stored.get(key, _GONE)) for key, each in new.items()}
    merged |= {key: each for key, each in stored.items() if key not in new and key not in before}
    return {key: each for key, each in merged.items() if each is not _GONE}


@dataclass
class Plan:
    """What to load. With no earlier load to go by, `before` is None and everything is."""

    data: BusinessSchema
    before: Tree | None = None
    after: Tree = field(default_factory=dict)  # the digests, which grow as files are read

    def has_changed(self, section: str, key: str, content: Any) -> bool:
        """Notes the content for the next load, too."""
        self.after.setdefault(section, {})[key] = digest = digests_of(content)
        return self.before is None or self.before.get(section, {}).get(key) != digest

    def is_as_before(self, section: str, key: str) -> bool:
        return (self.before or {}).get(section, {}).get(key, _GONE) == self.after[section].get(key)

    def removed(self, section: str) -> list[str]:
        return [key for key in (self.before or {}).get(section, {}) if key not in self.after.get(section, {})]


def plan_for(data: BusinessSchema, before: Tree | None, stored: BusinessSchema | None) -> Plan:
    new = tree_of(data)
    plan = Plan(data, before, digests_of(new))
    if before is None or stored is None:
        return plan
    now = tree_of(stored)
    now["offers"] = {offer["name"]: offer for offer in now["offers"].values()} | now["offers"]
    changed = [key for key in new if plan.after[key] != before.get(key)]
    values = {key: _merged(before.get(key), new[key], now.get(key, _GONE)) for key in changed}
    for section in values.keys() & {"channels", "answers"}:
        values[section] = {key: values[section][key] for key in new[section] if not plan.is_as_before(section, key)}
    if "offers" in new:  # all of them, for their order; `save_offers` passes over those that are as before
        values["offers"] = new["offers"] | {
            key: each for key, each in values.get("offers", {}).items() if key in new["offers"]
        }
    kept = {key: getattr(stored, key) for key in Settings.model_fields if Settings.model_fields[key].is_required()}
    files = data.model_dump(include={"catalogue", "documents", "staff_documents"})
    plan.data = BusinessSchema.model_validate(kept | files | _listed(values))
    return plan
