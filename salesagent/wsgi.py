import os
from importlib import import_module

from django.conf import settings
from django.core.wsgi import get_wsgi_application

from salesagent.collector import freeze_heap

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "salesagent.settings")
application = get_wsgi_application()
import_module(settings.ROOT_URLCONF)  # Or the first webhook of each worker would wait for every view to load.
freeze_heap()
