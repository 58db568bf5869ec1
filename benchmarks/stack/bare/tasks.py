"""A task with a three-node graph, three model calls, one INSERT and one send."""

from typing import TypedDict

import httpx
from celery import shared_task
from django.conf import settings
from langchain_openai import ChatOpenAI
from langgraph.graph import START, StateGraph

from benchmarks.stack.bare.models import Row


class State(TypedDict, total=False):
    text: str
    reading: str
    reply: str


model = ChatOpenAI(base_url=settings.LLM_BASE_URL, api_key=settings.LLM_API_KEY, model="stand-in", timeout=60)
whatsapp = httpx.Client(timeout=60)
steps = [
    ("read", lambda state: {"reading": model.invoke(state["text"]).content}),
    ("write", lambda state: {"reply": model.invoke(state["reading"]).content}),
    ("check", lambda state: {"reply": model.invoke(state["reply"]).content}),
]
graph = StateGraph(State).add_sequence(steps).add_edge(START, "read").compile()


@shared_task
def turn(phone: str, text: str, channel: dict) -> None:
    state = graph.invoke({"text": text})
    Row.objects.create(body=state)
    url = f"{channel['base_url']}/message/sendText/{channel['instance']}"
    whatsapp.post(url, json={"number": phone, "text": state["reply"]}, headers={"apikey": channel["api_key"]})


@shared_task
def nothing(_row_id: int) -> None:
    """The webhook's task, which is not yet due when the measure ends."""
