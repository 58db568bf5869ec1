// What every page of the desk shares: dialogs, confirmations, and the mark of the business that a form was drawn for.

// On a phone the open tab may lie beyond the edge. Its place is known only once the fonts have loaded.
window.addEventListener("load", async () => {
  await document.fonts.ready;
  document.querySelector(".desk-tabs [aria-current]")?.scrollIntoView({ block: "nearest", inline: "center" });
});

document.addEventListener("click", (event) => {
  const opener = event.target.closest("[data-dialog]");
  if (opener) document.getElementById(opener.dataset.dialog).showModal();
  if (event.target.closest("[data-close]")) event.target.closest("dialog")?.close();
});

// By a double click's second half, another button may have come under the pointer.
document.addEventListener(
  "click",
  (event) => event.detail > 1 && event.target.closest("button")?.type === "submit" && event.preventDefault(),
  true,
);

document.addEventListener("change", (event) => {
  if (event.target.matches("[data-autosubmit]")) event.target.form.requestSubmit();
});

document.addEventListener(
  "submit",
  (event) => {
    const question = event.submitter?.dataset.confirm || event.target.dataset.confirm;
    if (question && !confirm(question)) {
      event.preventDefault();
      event.stopPropagation();
    }
  },
  true,
);

document.addEventListener(
  "formdata",
  (event) => {
    const business = document.querySelector("[data-business]")?.dataset.business;
    if (business && event.formData.has("csrfmiddlewaretoken")) event.formData.set("_business", business);
  },
  true,
);
