"""Django looks for admin classes here. The desk's sections register theirs as they are imported."""

from desk.navigation import sections

sections()
