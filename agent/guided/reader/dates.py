"""The days and times that a lead names: "me chama sexta", "amanhã às 15h", "next week", "el día 10"."""

import re
from collections.abc import Sequence
from datetime import date, datetime, time, timedelta

from babel.dates import get_day_names, get_month_names

from agent.guided.reader.amounts import amounts
from agent.guided.reader.clauses import Clause
from agent.guided.reader.spelling import negated, phrases, plain

_CALL_BACK = phrases("""
    me (?:cham|lig|procur|lembr|retorn|contat|avis)(?:a|e|ar|em)|me mand[ae]r? (?:uma? )?(?:mensagem|oi|whatsapp)
    (?:pode|podem) (?:chamar|ligar|retornar)|^(?:chama|liga|retorna)
    fal[ae]r? comigo|entr[ae]r? em contato|(?:a gente se fala|a gente conversa|nos falamos|falamos|conversamos)
    te (?:chamo|respondo|aviso|retorno|falo|dou (?:um )?retorno)|volto a falar
    (?:call|text|message|ping|contact|remind|try) me|(?:get|check|circle|call|come) back|reach out|follow up
    (?:let us|we can) talk|talk to (?:you|me)
    (?:llama|escribe|escribi|contacta|avisa|habla|recuerda|busca)me|(?:llamen|escriban|llame|escriba)me
    me (?:llamas|escribes|llaman|puedes (?:llamar|escribir))|hablamos|te (?:escribo|aviso|confirmo)
""")
_LOCALES = ("pt", "en", "es")
_WEEKDAYS = {plain(name).split()[0]: n for each in _LOCALES for n, name in get_day_names(locale=each).items()}
_MONTHS = {plain(name): n for each in _LOCALES for n, name in get_month_names(locale=each).items()}
_WEEKDAY = phrases(f"({'|'.join(_WEEKDAYS)})(?! (?:via|opcao|vez|parcela))")
_MONTH = phrases(f"(?!may (?!\\d))({'|'.join(_MONTHS)})")
_AFTER_TOMORROW = phrases("depois de amanha|day after tomorrow|pasado manana")
_TODAY = phrases("hoje|today|hoy")
_TOMORROW = phrases("amanha|tomorrow|(?<!la )(?<!esta )manana")
_NEXT_WEEK = phrases("semana que vem|proxima semana|next week|semana que viene|semana proxima|outra semana")
_NEXT_MONTH = phrases("mes que vem|proximo mes|next month|mes que viene|(?:comeco|inicio) do mes")
_LATER = phrases("mais tarde|later(?: today)?$|mas tarde|daqui a pouco")
_IN = re.compile(r"\b(?:daqui|em|in|en|dentro de)(?: a| uns| umas| about| unos)? $")
_HOURS_IN = {"min": 1 / 60, "h": 1, "ho": 1, "dia": 24, "day": 24, "sem": 168, "wee": 168, "mes": 720, "mon": 720}
_DAY = re.compile(
    r"\b(?:(\d{1,2})/(\d{1,2})\b|(?:dia|the|el) (\d{1,2})(?:st|nd|rd|th|o)?\b|(\d{1,2})(?:st|nd|rd|th"
    r"| de(?! la| manha))\b)"
)
_CLOCK = re.compile(
    r"\b(?:(?:as|das|at|las|after|umas) (?=\d)|(?=\d{1,2}(?:h|:\d| ?[ap]m| horas)))(\d{1,2})(?:[h:](\d\d))?(?![\d/])"
)
_PARTS_OF_DAY = [
    (phrases("manha|cedo|morning|la manana"), 9),
    (phrases("meio dia|almoco|noon|lunch|mediodia"), 12),
    (phrases("(?:fim|final) d[ae] tarde|(?:fim|final) do dia"), 17),
    (phrases("(?<!mais )(?<!mas )tarde|afternoon"), 14),
    (phrases("noite|evening|tonight|noche"), 19),
]
_USUAL_HOUR = time(10)


def call_back_at(clauses: Sequence[Clause], now: datetime, language: str) -> datetime | None:
    """The future moment named with a request to talk later. A day with no hour means the middle of the morning."""
    affirmed = [clause.plain for clause in clauses if not negated(clause.plain, len(clause.plain))]
    # The date may come in the clause after ("me chama, pode ser sexta") or before ("recebo dia 5, me chama").
    for index, text in enumerate(affirmed):
        if _CALL_BACK.search(text):
            after, before = " ".join(affirmed[index : index + 3]), "".join(affirmed[:index][-1:])
            return moment_in(after, now, language) or moment_in(before, now, language)
    return None


def moment_in(text: str, now: datetime, language: str) -> datetime | None:
    text = plain(text)
    wait, day, hour = _wait(text, language), _day(text, now.date(), language == "en"), _hour(text)
    if wait and wait < timedelta(days=1):
        return now + wait
    day = now.date() + wait if wait else day
    if not day and not hour:
        return now + timedelta(hours=3) if _LATER.search(text) else None
    moment = datetime.combine(day or now.date(), hour or _USUAL_HOUR, now.tzinfo)
    return moment if moment > now else moment + timedelta(days=1)


def day_in(text: str, now: datetime, language: str) -> date | None:
    return _day(text, now.date(), language == "en") or (now.date() if _TODAY.search(text) else None)


def clock_in(text: str) -> time | None:
    return _hour(text) if _CLOCK.search(text) else None


def _wait(text: str, language: str) -> timedelta | None:
    text = re.sub(r"\b(?:meia|media|half an) (?:hora|hour)", "30 min", re.sub(r"\bin an? ", "in 1 ", text))
    for amount in amounts(text, language):
        hours = _HOURS_IN.get(amount.unit[:3]) or _HOURS_IN.get(amount.unit[:2])
        if hours and _IN.search(text[: amount.start]) and 0 < float(amount.value) * hours <= 24 * 730:
            return timedelta(hours=float(amount.value) * hours)
    return None


def _day(text: str, today: date, month_first: bool) -> date | None:
    month = _MONTHS[named[1]] if (named := _MONTH.search(text)) else None
    if _NEXT_MONTH.search(text):
        month = today.month % 12 + 1
    if found := _DAY.search(text):
        number = int(found[1] or found[3] or found[4])
        if found[2]:
            number, month = (int(found[2]), number) if month_first else (number, int(found[2]))
        return _next_date(today, number, month)
    if month:
        return _next_date(today, 1, month) if month != today.month else None
    weekday = _WEEKDAYS[named[1]] if (named := _WEEKDAY.search(text)) else None
    if _NEXT_WEEK.search(text):
        return today + timedelta(days=7 - today.weekday() + (weekday or 0))
    if weekday is not None:
        return today + timedelta(days=(weekday - today.weekday()) % 7 or 7)
    if _AFTER_TOMORROW.search(text):
        return today + timedelta(days=2)
    return today + timedelta(days=1) if _TOMORROW.search(text) else None


def _next_date(today: date, number: int, month: int | None) -> date | None:
    days = (today + timedelta(days=ahead) for ahead in range(1, 367))
    return next((day for day in days if day.day == number and month in (None, day.month)), None)


def _hour(text: str) -> time | None:
    part = next((hour for words, hour in _PARTS_OF_DAY if words.search(text)), None)
    clock = _CLOCK.search(text)
    if not clock or int(clock[1]) > 23 or int(clock[2] or 0) > 59:
        return time(part) if part else None
    hour = int(clock[1])
    # Nobody asks to be called at three in the morning.
    is_afternoon = re.search(r"\d ?pm\b", text) or (part or 0) > 12 or (hour < 7 and part != 9)
    return time(hour + 12 if is_afternoon and hour < 12 else hour, int(clock[2] or 0))
