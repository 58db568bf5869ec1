"""Every document is read again by the sweep. What is private leaves the passages now, ahead of that."""

from collections import defaultdict
from typing import Any

from django.db import migrations

from knowledge.chunk import row_text
from knowledge.private_columns import private_among
from knowledge.reading.chats import messages_in


def hide_what_is_private(apps: Any, _schema_editor: Any) -> None:
    documents = apps.get_model("knowledge", "Document").objects.exclude(file="")
    for document in documents.iterator():
        passages = document.passages.only("text", "cells", "place_name").order_by("position")
        if messages_in("\n".join(["…", *passages.values_list("text", flat=True)])):
            passages.delete()
        tables: dict[str, Any] = defaultdict(lambda: defaultdict(list))
        for place, cells in passages.values_list("place_name", "cells").iterator():
            for name, value in cells:
                tables[place][name].append(value)
        is_sheet = document.name.lower().endswith((".csv", ".tsv", ".xlsx"))
        private = {place: private_among(columns, is_sheet=is_sheet) for place, columns in tables.items()}
        for passage in passages.exclude(cells=[]).iterator():
            cells = [cell for cell in passage.cells if cell[0] not in private[passage.place_name]]
            if not cells:
                passage.delete()
            elif cells != passage.cells:
                passages.filter(pk=passage.pk).update(cells=cells, text=row_text(cells))
    documents.update(is_outdated=True)


class Migration(migrations.Migration):
    dependencies = [("knowledge", "0006_privacy_of_documents")]

    operations = [migrations.RunPython(hide_what_is_private, migrations.RunPython.noop)]
