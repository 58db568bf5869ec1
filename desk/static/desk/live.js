// Bringing an open page up to date from a newer copy of it, without disturbing what is being typed, read or played.

const drawnFrom = new WeakMap();

// The CSRF token differs in every copy, so it is no sign of a change.
const markupOf = (element) => element.outerHTML.replace(/name="csrfmiddlewaretoken" value="\w+"/g, "");

export const parse = (html) => new DOMParser().parseFromString(html, "text/html");

export function remember(element) {
  drawnFrom.set(element, markupOf(element));
  return element;
}

function redraw(old, fresh, always = false) {
  if (!always && drawnFrom.get(old) === markupOf(fresh)) return old;
  const focused = old.contains(document.activeElement) && document.activeElement.id;
  old.replaceWith(remember(fresh));
  if (focused) document.getElementById(focused)?.focus();
  return fresh;
}

const isTypedIn = (control) => control.type !== "checkbox" && control.value !== control.defaultValue;
const isBeingEdited = (region) =>
  region.matches("dialog") ? region.open : [...region.querySelectorAll("input:not([type=hidden]), textarea")].some(isTypedIn);

// Each [data-region] is replaced by its namesake. The one that holds `submitted` is, even while it is being edited.
export function updateRegions(copy, submitted) {
  for (const fresh of copy.querySelectorAll("[data-region]")) {
    const old = document.getElementById(fresh.id);
    const own = Boolean(old && submitted && old.contains(submitted));
    if (old && (own || !isBeingEdited(old))) redraw(old, fresh, own);
  }
}

export function scrollToEnd() {
  const scroller = document.querySelector(".chat-scroll");
  if (scroller) scroller.scrollTop = scroller.scrollHeight;
}

// The copy holds the latest page of the chat. Earlier pages that were opened stay, unless a gap would be left.
export function updateTranscript(copy) {
  const list = document.getElementById("transcript");
  const lines = [...(copy.getElementById("transcript")?.children ?? [])];
  if (!list || !lines.length) return;
  const scroller = list.parentElement;
  const atEnd = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < 80;
  const overlaps = lines.some((line) => line.id.startsWith("message-") && document.getElementById(line.id));
  if (!overlaps) list.replaceChildren();
  let previous = null;
  for (const line of lines.filter((line) => !(overlaps && line.id === "earlier"))) {
    const old = document.getElementById(line.id);
    if (old) {
      previous = redraw(old, line);
    } else {
      previous ? previous.after(remember(line)) : list.prepend(remember(line));
      previous = line;
    }
  }
  if (atEnd) scrollToEnd();
}

export function prependTranscript(copy) {
  const list = document.getElementById("transcript");
  const scroller = list.parentElement;
  const fromEnd = scroller.scrollHeight - scroller.scrollTop;
  const lines = [...copy.getElementById("transcript").children];
  for (const id of ["earlier", ...lines.map((line) => line.id)]) document.getElementById(id)?.remove();
  list.prepend(...lines.map(remember));
  scroller.scrollTop = scroller.scrollHeight - fromEnd;
}
