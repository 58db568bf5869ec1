from django.db import models


class Row(models.Model):
    body = models.JSONField()

    class Meta:
        db_table = "bare_row"
