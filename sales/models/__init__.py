from sales.models.order import Order, OrderLine
from sales.models.sale import Sale
from sales.models.terms import Payments, Zone

__all__ = ["Order", "OrderLine", "Payments", "Sale", "Zone"]
