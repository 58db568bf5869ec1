from tests.clinic_fixtures import book, clock, helena  # noqa: F401
from tests.staff import manager  # noqa: F401
