"""The wiring: `read`, `act`, a pure routing function, one node per stage (or `handoff`, `opt_out`), then `check`."""

import time
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from typing import Any

from agent import nodes
from agent.state import Changes, Context, ConversationState
from leads.decision import Task
from leads.vocabulary import Stage

Node = Callable[[ConversationState, Context], Changes]
REPLYING: dict[str, Node] = {
    **{stage.value: nodes.write for stage in Stage},
    "handoff": nodes.write,
    "opt_out": nodes.opt_out,
}


def run_turn(state: ConversationState, context: Context) -> ConversationState:
    return ConversationState(**funnel_graph().invoke(state, context=context))


def route(state: ConversationState) -> str:
    apart = {Task.SILENCE: "check", Task.OPT_OUT: "opt_out", Task.HAND_OVER: "handoff"}
    return apart.get(state.decision.task, state.decision.stage.value)


@cache
def funnel_graph() -> Any:
    # Imported here: it costs a second and tens of megabytes, and most processes never run a turn.
    import langsmith
    from langgraph.graph import END, START, StateGraph

    langsmith.configure(enabled=False)  # A stray LANGSMITH_TRACING would upload every run, in guided mode too.
    graph = StateGraph(ConversationState, context_schema=Context)
    for name, node in {"read": nodes.read, "act": nodes.act, **REPLYING, "check": nodes.check}.items():
        graph.add_node(name, _traced(name, node))
    graph.add_edge(START, "read")
    graph.add_edge("read", "act")
    graph.add_conditional_edges("act", route, [*REPLYING, "check"])
    for name in REPLYING:
        graph.add_edge(name, "check")
    graph.add_edge("check", END)
    return graph.compile()


def _traced(name: str, node: Node) -> Any:
    from langgraph.runtime import Runtime

    def run(state: ConversationState, runtime: Runtime[Context]) -> Changes:
        calls = runtime.context.model.calls if runtime.context.model else []
        calls_before, started = len(calls), time.perf_counter()
        changes = node(state, replace(runtime.context, business=runtime.context.business.including(state.fetched)))
        facts = changes.pop("facts", {}) | {
            "model_calls": len(calls) - calls_before,
            "failure": changes.get("failure"),
        }
        entry = {"node": name, "ms": round((time.perf_counter() - started) * 1000, 1)}
        return changes | {"node_trace": [entry | {key: fact for key, fact in facts.items() if fact}]}

    return run
