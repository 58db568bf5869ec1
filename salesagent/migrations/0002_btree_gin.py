from django.contrib.postgres.operations import BtreeGinExtension
from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("salesagent", "0001_extensions")]
    operations = [BtreeGinExtension()]
