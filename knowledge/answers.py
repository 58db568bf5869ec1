"""Questions and answers that staff type."""

from django.db import transaction

from knowledge import vectors
from knowledge.models import Answer, Passage
from leads.models import Business
from salesagent.celery import enqueue
from salesagent.uploads import one_line, tidy


@transaction.atomic
def save_answer(business: Business, question: str, text: str, answer: Answer | None = None) -> Answer:
    """Put an answer in service at once: `answer` rewritten, or else the one to this very question, or a new one."""
    question = one_line(question)
    own = Answer.objects.filter(business=business).select_for_update()
    if answer and answer.pk:
        own.get(pk=answer.pk)
    else:
        answer = own.filter(question__iexact=question).first() or Answer(business=business)
    answer.question, answer.text = question, tidy(text)
    answer.full_clean()
    answer.save()
    passage = Passage(business=business, answer=answer, question=answer.question, text=answer.text)
    vectors.prepare(business, [passage])
    Passage.objects.filter(answer=answer).delete()
    passage.save()
    enqueue("knowledge.tasks.embed", business.pk)
    return answer
