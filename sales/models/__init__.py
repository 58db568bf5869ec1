from sales.models.calendar import Appointment, Block, Calendar
from sales.models.charge import Charge
from sales.models.order import Order, OrderLine
from sales.models.sale import Sale
from sales.models.terms import Payments, Zone

__all__ = ["Appointment", "Block", "Calendar", "Charge", "Order", "OrderLine", "Payments", "Sale", "Zone"]
