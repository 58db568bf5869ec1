"""Alerts for staff and webhooks for outside programs: `news` writes them as rows, and `delivery` sends them."""
