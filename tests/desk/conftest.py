from tests.clinic_fixtures import book, clock, helena  # noqa: F401
from tests.staff import as_manager, as_outsider, as_seller, manager, other_business, outsider, seller  # noqa: F401
