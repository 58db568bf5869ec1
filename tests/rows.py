"""Every row in the database, for tests that must show that nothing changed."""

from django.apps import apps


def all_rows(*leaving_out):
    """A set of (model, row as text), so that a difference reads as the rows that came and went."""
    models = [model for model in apps.get_models(include_auto_created=True) if model not in leaving_out]
    return {(model._meta.label, repr(row)) for model in models for row in model._base_manager.values()}
