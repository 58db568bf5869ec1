// Knowledge, Playbook and Settings: parts of a page that refresh themselves, rows of a form, and copying.

// Unfold listens to every file input that lacks this mark, and fails on one that is not its own widget.
for (const input of document.querySelectorAll(".editing input[type=file]")) input.hasChangeListener = true;

// Swap an element for the server's newer one. A form is posted, without its files. False when the session has ended.
async function refresh(element, url, form) {
  const typed = form && [...new FormData(form)].filter(([, value]) => typeof value === "string");
  const response = await fetch(url, form && { method: "POST", body: new URLSearchParams(typed) });
  if (response.redirected || response.status === 403 || response.status === 404) return false;
  if (!response.ok) throw new Error(response.statusText);
  element.outerHTML = await response.text();
  if (document.querySelector("[data-reload]")) location.assign(location.pathname);
  return true;
}

// It goes on for as long as what comes back still has `data-poll`.
function poll() {
  const element = document.querySelector("[data-poll]");
  if (!element) return;
  setTimeout(async () => {
    const form = element.closest("form") ?? undefined;
    if (document.hidden || (await refresh(element, element.dataset.poll, form).catch(() => true))) poll();
  }, element.dataset.seconds * 1000);
}
poll();

// The server reads rows by their numbers, so the numbers follow the order on the page.
function renumber(rows) {
  const prefix = rows.dataset.rows;
  const number = new RegExp(`${prefix}-(\\d+|__prefix__)-`, "g");
  const all = rows.querySelectorAll(".row");
  all.forEach((row, index) => {
    for (const element of row.querySelectorAll("*")) {
      for (const name of ["name", "id", "for", "aria-describedby"].filter((name) => element.hasAttribute(name))) {
        element.setAttribute(name, element.getAttribute(name).replace(number, `${prefix}-${index}-`));
      }
    }
  });
  rows.querySelector(`[name="${prefix}-TOTAL_FORMS"]`).value = all.length;
}

const ROW_ACTIONS = {
  add(rows) {
    const list = rows.querySelector(".rows-list");
    list.append(rows.querySelector("template").content.cloneNode(true));
    list.lastElementChild.querySelector("input, select, textarea").focus();
  },
  up: (_, row) => row.previousElementSibling && row.after(row.previousElementSibling),
  down: (_, row) => row.nextElementSibling && row.before(row.nextElementSibling),
  remove: (_, row) => row.remove(),
};

document.addEventListener("click", async (event) => {
  const button = event.target.closest("[data-row]");
  if (button) {
    const rows = button.closest("[data-rows]");
    ROW_ACTIONS[button.dataset.row](rows, button.closest(".row"));
    renumber(rows);
    rows.dispatchEvent(new Event("change", { bubbles: true }));
  }
  const copier = event.target.closest("[data-copied]");
  if (copier) {
    const input = copier.previousElementSibling;
    input.select();
    // Without HTTPS there is no clipboard, and the text stays selected for copying by hand.
    if (navigator.clipboard) {
      await navigator.clipboard.writeText(input.value);
      copier.textContent = copier.dataset.copied;
    }
  }
});

const GUARDED = ":is([data-guarded], .warn-unsaved-form)";
let unsaved = Boolean(document.querySelector(`${GUARDED} .errorlist`));
let previewing = Promise.resolve();

document.addEventListener("change", (event) => {
  const form = event.target.closest("form");
  if (form?.matches(GUARDED)) unsaved = true;
  const preview = () => form?.querySelector("[data-preview]");
  // One after another, so that a slow answer cannot replace a newer one.
  if (preview()) previewing = previewing.then(() => refresh(preview(), preview().dataset.preview, form)).catch(() => {});
});

document.addEventListener("submit", (event) => {
  if (event.target.matches(GUARDED)) unsaved = false;
  if (event.target.matches("[data-busy]")) event.target.setAttribute("aria-busy", "true");
});

addEventListener("beforeunload", (event) => unsaved && event.preventDefault());
document.querySelector(`${GUARDED} .errorlist`)?.scrollIntoView({ block: "center" });
