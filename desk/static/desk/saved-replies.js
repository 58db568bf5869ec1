// Typing "/" at the start of the composer lists the saved replies, with this lead's fields filled in.

const plain = (words) => words.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

export function offerSavedReplies(composer, choose) {
  const list = composer.querySelector(".saved-replies");
  const text = composer.elements.text;
  let all;

  function option(reply) {
    const button = Object.assign(document.createElement("button"), { type: "button", role: "option" });
    button.append(Object.assign(document.createElement("b"), { textContent: `/${reply.shortcut}` }), reply.text || reply.file);
    button.addEventListener("click", () => {
      list.hidden = true;
      choose(reply);
    });
    return button;
  }

  function select(next) {
    if (!next?.role) return;
    for (const each of list.children) each.ariaSelected = each === next;
    next.scrollIntoView({ block: "nearest" });
  }

  text.addEventListener("input", async () => {
    list.hidden = !/^\/\S*$/.test(text.value);
    if (list.hidden) return;
    if (text.value === "/") all = undefined;
    all ??= fetch(composer.dataset.saved, { signal: AbortSignal.timeout(20_000) }).then((response) => response.json());
    const { replies } = await all.catch(() => ({ replies: [] }));
    const wanted = plain(text.value.slice(1));
    const named = replies.filter((reply) => plain(reply.shortcut).startsWith(wanted));
    const found = new Set([...named, ...replies.filter((reply) => plain(reply.shortcut + reply.text).includes(wanted))]);
    list.replaceChildren(...[...found].map(option));
    if (!found.size) list.append(Object.assign(document.createElement("p"), { textContent: list.dataset.none }));
    select(list.firstElementChild);
  });

  // While the list is open, Enter picks and never sends.
  text.addEventListener("keydown", (event) => {
    const current = list.querySelector("[aria-selected=true]");
    const act = {
      ArrowDown: () => select(current?.nextElementSibling),
      ArrowUp: () => select(current?.previousElementSibling),
      Enter: () => current?.click(),
      Tab: () => current?.click(),
      Escape: () => (list.hidden = true),
    }[event.key];
    if (list.hidden || !act) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    act();
  });
}
