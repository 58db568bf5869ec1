"""Why a draft was refused, for staff. The stored sentence is English, because the model reads it for its rewrite."""

import re

from django.utils.translation import gettext, gettext_noop

SENTENCES = [
    gettext_noop('The amount "%(a)s" is not in the permitted prices or the passages.'),
    gettext_noop('The percentage "%(a)s" is not in the permitted prices or the passages.'),
    gettext_noop('The instalment plan "%(a)s" is not in the permitted prices or the passages.'),
    gettext_noop('The period "%(a)s" is not in the permitted prices or the passages.'),
    gettext_noop('The amount "%(a)s" belongs to another product than the one it is given for.'),
    gettext_noop('The percentage "%(a)s" belongs to another product than the one it is given for.'),
    gettext_noop('The instalment plan "%(a)s" belongs to another product than the one it is given for.'),
    gettext_noop('The period "%(a)s" belongs to another product than the one it is given for.'),
    gettext_noop('The link "%(a)s" is not in the offers, the playbook or the passages.'),
    gettext_noop('The link "%(a)s" belongs to another offer than the one it is given for.'),
    gettext_noop("The prices are in %(a)s, not in %(b)s."),
    gettext_noop("Nothing says that instalments are free of interest."),
    gettext_noop("Nothing says that %(a)s is free of charge."),
    gettext_noop("it is empty"),
    gettext_noop("it is too long for a chat"),
    gettext_noop("it asks more than one question"),
    gettext_noop("it does not ask the plan's question"),
    gettext_noop("it repeats an earlier message"),
    gettext_noop("it leaves out the link"),
    gettext_noop("it leaves out the price that was asked for"),
    gettext_noop("it shows the brief"),
    gettext_noop("it claims something that did not happen"),
    gettext_noop("it answers what nothing supports"),
]
_PATTERNS = {
    sentence: re.compile(re.sub(r"%\\\((\w)\\\)s", r"(?P<\1>.+)", re.escape(sentence)), re.DOTALL)
    for sentence in SENTENCES
}


def in_readers_language(problem: str) -> str:
    for sentence, pattern in _PATTERNS.items():
        if found := pattern.fullmatch(problem):
            return gettext(sentence) % found.groupdict()
    return problem
