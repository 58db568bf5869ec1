from sales.models.charge import Charge
from sales.models.order import Order, OrderLine
from sales.models.sale import Sale
from sales.models.terms import Payments, Zone

__all__ = ["Charge", "Order", "OrderLine", "Payments", "Sale", "Zone"]
