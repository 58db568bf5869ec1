from django.urls import get_resolver
from django.utils.regex_helper import normalize


def routes(patterns=None, prefix=""):
    """Each route's name, its address as a format, and that format's keys."""
    for pattern in get_resolver().url_patterns if patterns is None else patterns:
        regex = prefix + pattern.pattern.regex.pattern.removeprefix("^")
        if hasattr(pattern, "url_patterns"):
            yield from routes(pattern.url_patterns, regex)
        else:
            address, keys = normalize(regex)[0]
            yield pattern.name or regex, f"/{address}", keys
