"""Django looks for admin classes here. The desk's sections register theirs as they are imported."""

from conversations.desk.navigation import sections

sections()
