"""What code says of an appointment, in the lead's language."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, tzinfo

from babel.dates import format_date, format_skeleton, format_time

from leads.bookings import Change, Plan

WORDS = {
    "pt-BR": {
        "when": "{weekday}, {date}, às {time}",
        "for": "{offer} para {who}",
        "options": "*Horários livres*",
        "pick": "Qual você prefere?",
        "ask_book": "Posso agendar?",
        "ask_move": "Posso remarcar para esse horário?",
        "ask_cancel": "Confirma o cancelamento?",
        "to_cancel": "Cancelar: {line}",
        "book": "*Agendado*",
        "move": "*Remarcado*",
        "cancel": "*Cancelado*",
        "held": "*Horário reservado*",
        "place": "Local: {place}",
        "deposit": "Ele fica garantido com o sinal de {amount}, pago até {when}.",
        "deposit_by_staff": "A equipe combina com você o sinal de {amount}.",
        "deposit_left": "A equipe fala com você sobre o sinal.",
        "deposit_line": "Sinal: {offer}",
        "lapsed": "O sinal não foi pago, e o horário foi liberado. Se quiser outro, é só me dizer.",
        "reminder": "*Lembrete*",
        "answers": "Responda com o número:",
        "keep": "Confirmo",
        "change": "Remarcar",
        "drop": "Cancelar",
        "missed": "Sentimos a sua falta: {line}. Quer marcar um novo horário?",
    },
    "en": {
        "when": "{weekday}, {date}, at {time}",
        "for": "{offer} for {who}",
        "options": "*Free times*",
        "pick": "Which do you prefer?",
        "ask_book": "Shall I book it?",
        "ask_move": "Shall I move it to that time?",
        "ask_cancel": "Shall I cancel it?",
        "to_cancel": "Cancel: {line}",
        "book": "*Booked*",
        "move": "*Moved*",
        "cancel": "*Cancelled*",
        "held": "*Time held*",
        "place": "Place: {place}",
        "deposit": "It is yours once the deposit of {amount} is paid, by {when}.",
        "deposit_by_staff": "The team will arrange the deposit of {amount} with you.",
        "deposit_left": "The team will write to you about the deposit.",
        "deposit_line": "Deposit: {offer}",
        "lapsed": "The deposit was not paid, so the time was released. Tell me if you would like another.",
        "reminder": "*Reminder*",
        "answers": "Answer with the number:",
        "keep": "I will be there",
        "change": "Move it",
        "drop": "Cancel it",
        "missed": "We missed you: {line}. Would you like a new time?",
    },
    "es": {
        "when": "{weekday}, {date}, a las {time}",
        "for": "{offer} para {who}",
        "options": "*Horarios libres*",
        "pick": "¿Cuál prefieres?",
        "ask_book": "¿Lo reservo?",
        "ask_move": "¿Lo cambio a ese horario?",
        "ask_cancel": "¿Confirmas la cancelación?",
        "to_cancel": "Cancelar: {line}",
        "book": "*Reservado*",
        "move": "*Cambiado*",
        "cancel": "*Cancelado*",
        "held": "*Horario apartado*",
        "place": "Lugar: {place}",
        "deposit": "Queda asegurado con la seña de {amount}, pagada hasta el {when}.",
        "deposit_by_staff": "El equipo acuerda contigo la seña de {amount}.",
        "deposit_left": "El equipo te escribe sobre la seña.",
        "deposit_line": "Seña: {offer}",
        "lapsed": "La seña no se pagó, y el horario quedó libre. Si quieres otro, dímelo.",
        "reminder": "*Recordatorio*",
        "answers": "Responde con el número:",
        "keep": "Confirmo",
        "change": "Cambiarlo",
        "drop": "Cancelarlo",
        "missed": "Te esperamos: {line}. ¿Quieres un nuevo horario?",
    },
}


@dataclass(frozen=True)
class Wording:
    language: str
    zone: tzinfo | None

    def say(self, key: str, **slots: object) -> str:
        return WORDS[self.language][key].format(**slots)

    def when(self, moment: datetime) -> str:
        local, locale = moment.astimezone(self.zone).replace(tzinfo=None), self.language.replace("-", "_")
        weekday, date = format_date(local, "EEEE", locale=locale), format_skeleton("MMMMd", local, locale=locale)
        clock = " ".join(format_time(local.time(), "short", locale=locale).split())
        return self.say("when", weekday=weekday, date=date, time=clock)

    def service(self, change: Change) -> str:
        return self.say("for", offer=change.offer, who=change.who) if change.who else change.offer

    def line(self, change: Change) -> str:
        return f"{self.service(change)}, {self.when(change.starts_at)} ({change.calendar})"

    def options(self, plans: Sequence[Plan]) -> list[str]:
        """What differs between the plans. A lone service is named once, above them."""
        taking = [[change for change in plan if change.do != "cancel"] for plan in plans]
        return [
            "; ".join(map(self.line, plan)) if plan[1:] else f"{self.when(plan[0].starts_at)} ({plan[0].calendar})"
            for plan in taking
        ]

    def proposal(self, plans: Sequence[Plan]) -> str:
        """A list to pick from, or a summary to say yes to."""
        cancels = [self.say("to_cancel", line=self.line(change)) for change in plans[0] if change.do == "cancel"]
        taking = [change for change in plans[0] if change.do != "cancel"]
        if not plans[1:]:
            return "\n".join([*cancels, *map(self.line, taking), "", self.say(f"ask_{plans[0][-1].do}")])
        title = self.say("options") + ("" if taking[1:] else f": {self.service(taking[0])}")
        numbered = [f"{number}. {text}" for number, text in enumerate(self.options(plans), 1)]
        return "\n".join([*cancels, title, *numbered, "", self.say("pick")])

    def done(self, key: str, change: Change, place: str) -> str:
        where = self.say("place", place=place) if place and key != "cancel" else ""
        return "\n".join(filter(None, [self.say(key), self.line(change), where]))
