// Conveniences only: every page works without this file.
"use strict";

const find = (selector) => document.querySelector(selector);
const on = (name, handler) => document.addEventListener(name, handler);

// Keys. Space takes the marked next step; any other key presses the control whose data-key it is.
on("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.target.closest("input, select, textarea")) return;
  const space = event.key === " ";
  if (space && event.target.closest("button, summary")) return;
  const control = find(space ? "#game [autofocus]" : `[data-key="${CSS.escape(event.key.toLowerCase())}"]`);
  if (!control) return;
  event.preventDefault();
  if (!event.repeat) control.click();
});

// The site can answer between the halves of a double click, or under a held key. Neither may take a second turn.
const before = (name, handler) => document.addEventListener(name, handler, true);
function ignore(event) {
  event.preventDefault();
  event.stopPropagation();
}
before("click", (event) => event.detail === 2 && event.target.closest("form button") && ignore(event));
before("keydown", (event) => {
  if (event.repeat && [" ", "Enter"].includes(event.key) && event.target.closest("button")) ignore(event);
});

// The box for typed dice takes the focus while it is in use. Menus close on a click elsewhere.
const focusTyping = () => find("[data-focus]")?.select();
on("click", (event) => {
  for (const menu of document.querySelectorAll(".menu[open]")) if (!menu.contains(event.target)) menu.open = false;
  const box = event.target.closest(".own-dice summary")?.parentElement;
  if (box && !box.open) {
    event.preventDefault();
    box.open = true;
    box.querySelector("#dice").focus();
  }
});
window.addEventListener("load", () => requestAnimationFrame(focusTyping));

// Auto-play presses the data-auto button, so it waits at any choice.
let timer;
function scheduleAutoPlay() {
  clearTimeout(timer);
  if (!find("#auto-play [aria-pressed=true]")) return;
  timer = setTimeout(() => find("[data-auto]")?.click(), find("#auto-play select").value);
}
on("click", (event) => {
  const toggle = event.target.closest("#auto-play button");
  if (!toggle) return;
  const starting = toggle.getAttribute("aria-pressed") === "false";
  toggle.setAttribute("aria-pressed", starting);
  clearTimeout(timer);
  if (starting) find("[data-auto]")?.click();
});
on("htmx:afterSettle", (event) => {
  if (event.target.id !== "game" || event.detail.requestConfig.elt.matches("[data-late]")) return;
  focusTyping();
  scheduleAutoPlay();
});

// Odds that arrive after the next roll are for a moment that has passed.
on("htmx:beforeSwap", (event) => {
  const sender = event.detail.requestConfig.elt;
  if (sender.matches("[data-late]") && !sender.isConnected) event.detail.shouldSwap = false;
});

// Copying: a data-copy value, or whatever a data-copy link leads to.
on("click", async (event) => {
  const control = event.target.closest("[data-copy]");
  if (!control) return;
  if (!navigator.clipboard) return control.href || find("#address")?.select();
  event.preventDefault();
  try {
    await navigator.clipboard.writeText(control.dataset.copy || (await (await fetch(control.href)).text()));
  } catch {
    return control.href ? location.assign(control.href) : find("#address")?.select();
  }
  find("#announcer").textContent = "Copied.";
  control.classList.add("copied");
  setTimeout(() => control.classList.remove("copied"), 1500);
});

// A request that fails says so, and can be sent again. Versions make that safe.
let failed;
function showFailure(event) {
  const { xhr, requestConfig } = event.detail;
  const plain = xhr.getResponseHeader("Content-Type")?.startsWith("text/plain") && xhr.responseText;
  failed = requestConfig;
  find("#failure span").textContent =
    plain || (xhr.status ? `The site could not do that (error ${xhr.status}).` : "The site cannot be reached.");
  find("#failure").hidden = false;
}
for (const name of ["htmx:responseError", "htmx:sendError", "htmx:timeout"]) on(name, showFailure);
on("htmx:beforeRequest", () => (find("#failure").hidden = true));
on("click", (event) => {
  if (!event.target.closest("[data-retry]")) return;
  htmx.ajax(failed.verb, failed.path, { source: failed.elt, values: failed.formData });
});
