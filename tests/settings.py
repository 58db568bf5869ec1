import tests.isolation  # noqa: F401

# isort: split
from salesagent.settings import *  # noqa: F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
MERCADO_PAGO_URL = ""  # no address at all, until a test names its stand-in
