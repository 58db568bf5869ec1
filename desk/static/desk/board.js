// A drop and a card's menu open the same dialogs. Nothing changes until one of them is saved.

function ask(button, values = {}) {
  const card = button.closest(".board-card");
  const dialog = document.getElementById(`${button.dataset.ask}-dialog`);
  const form = dialog.querySelector("form");
  form.reset();
  form.action = button.dataset.url;
  dialog.querySelector("[data-lead-name]").textContent = card.querySelector("a").textContent;
  const { stage, offer } = card.dataset;
  const seen = button.dataset.ask === "stage" ? stage : "open";
  for (const [name, value] of Object.entries({ to: stage, seen, offer, ...values })) {
    if (form.elements[name]) form.elements[name].value = value;
  }
  if (form.elements.pin) form.elements.pin.checked = "pinned" in card.dataset;
  dialog.showModal();
  return dialog;
}

// Options for Alpine Sort. On a touch screen a swipe scrolls, and a long press drags.
window.dragging = {
  sort: false,
  filter: ".board-menu",
  preventOnFilter: false,
  delay: 250,
  delayOnTouchOnly: true,
  onAdd({ item, from, to, oldIndex }) {
    const dialog = ask(item.querySelector("[data-ask=stage]"), { to: to.closest("[data-column]").dataset.column });
    dialog.addEventListener("close", () => from.insertBefore(item, from.children[oldIndex] ?? null), { once: true });
  },
};

document.addEventListener("click", (event) => {
  const button = event.target.closest("[data-ask]");
  for (const menu of document.querySelectorAll(".board-menu[open]")) {
    if (button || !menu.contains(event.target)) menu.open = false;
  }
  if (button) ask(button);
});

const REFRESH_MILLISECONDS = 10_000;
const isInUse = () => document.hidden || document.querySelector("dialog[open], .board-menu[open], .sortable-chosen");
let drawn;

async function refresh() {
  if (isInUse()) return;
  const response = await fetch(location.href, { signal: AbortSignal.timeout(REFRESH_MILLISECONDS) });
  const fresh = new DOMParser().parseFromString(await response.text(), "text/html").querySelector(".board");
  if (!fresh || isInUse() || fresh.innerHTML === drawn) return;
  drawn = fresh.innerHTML;
  document.querySelector(".board").innerHTML = drawn;
}
setInterval(() => refresh().catch(() => {}), REFRESH_MILLISECONDS);
