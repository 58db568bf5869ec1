"""Charging through Mercado Pago, and hearing that a charge was paid."""
