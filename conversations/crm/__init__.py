"""What staff do to a lead, a team and a business."""
