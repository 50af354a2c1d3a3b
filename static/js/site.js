// Conveniences only: every page works without this file.
"use strict";

const find = (selector) => document.querySelector(selector);
const on = (name, handler) => document.addEventListener(name, handler);

// The marked next step: a button or a link, or the box for typed dice while that is in use.
const nextStep = () => find("#game [autofocus]");

// Dice that are typed outside their box go into it. When a call comes up instead, they must not make that call.
function isPartOfDice({ key, target }) {
  if (/^\d$/.test(key)) return find("#dice, [data-own-dice]");
  return key === " " && find("[data-own-dice]") && !target.closest("button, summary");
}
function typeDice(event) {
  const box = find("#dice");
  if (!box) return event.preventDefault();
  if (box.closest("details")) box.closest("details").open = true;
  box.focus({ preventScroll: true });
}
on("htmx:configRequest", ({ detail }) => {
  if (detail.verb === "post" && detail.elt.closest(".controls") && find("#dice")?.value) detail.parameters.dice = find("#dice").value;
});

// Keys. Space takes the next step; any other key presses the control whose data-key it is.
const KEYS_IN_THE_DICE_BOX = ["u", "?"];
on("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const key = event.key.toLowerCase();
  const isShortcutHere = event.target.id === "dice" && KEYS_IN_THE_DICE_BOX.includes(key);
  if (event.target.closest("input, select, textarea") && !isShortcutHere) return;
  if (isPartOfDice(event)) return typeDice(event);
  const space = key === " ";
  if (space && event.target.closest("button, summary")) return;
  const shiftedDigit = event.shiftKey && event.code.match(/^Digit(\d)$/)?.[1];
  const control = space ? nextStep() : find(`[data-key="${CSS.escape(shiftedDigit || key)}"]`);
  if (control || isShortcutHere) event.preventDefault();
  if (!control || event.repeat) return;
  if (control.matches("input, summary")) control.focus();
  control.click();
});

// The list of keys closes on any click, and so on its own key too.
on("click", (event) => {
  if (find("#keys").open) find("#keys").close();
  else if (event.target.closest("[data-show-keys]")) find("#keys").showModal();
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

// A thumb that is tapping Roll keeps tapping when a choice takes its place. It chooses only after a pause, or elsewhere.
const TAP_PAUSE = 900; // in milliseconds
const THUMB = 40; // in pixels
let pointerType, lastTap;
before("pointerdown", (event) => (pointerType = event.pointerType));
before("click", (event) => {
  if (!event.isTrusted || !event.detail || pointerType !== "touch") return;
  const tap = { time: event.timeStamp, x: event.clientX, y: event.clientY };
  const inRhythm = lastTap && tap.time - lastTap.time < TAP_PAUSE && Math.hypot(tap.x - lastTap.x, tap.y - lastTap.y) < THUMB;
  const rolling = event.target.closest("#roll, [value=run]");
  lastTap = rolling || inRhythm ? tap : null;
  if (inRhythm && !rolling) ignore(event);
});

// The box for typed dice takes the focus while it is in use. Menus close on a click elsewhere.
function focusTyping() {
  if (find("[data-own-dice]") && !find("#dice")) find(".controls .prompt").focus({ preventScroll: true }); // off the call
  find("[data-focus]")?.focus({ preventScroll: true });
  find("[data-focus]")?.select();
}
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

// Auto-play presses the data-auto button, so it waits at any choice. It also waits while a menu is open or dice are typed.
const OPEN_MENUS = ["#game details[open]", "dialog[open]", "#game select:open"];
const menuIsOpen = () => OPEN_MENUS.some((menu) => CSS.supports(`selector(${menu})`) && find(menu));
let timer;
function scheduleAutoPlay() {
  clearTimeout(timer);
  if (!find("#auto-play [aria-pressed=true]")) return;
  const play = () => (menuIsOpen() || find("#dice")?.value ? scheduleAutoPlay() : find("[data-auto]")?.click());
  timer = setTimeout(play, find("#auto-play select").value);
}
on("click", (event) => {
  const toggle = event.target.closest("#auto-play button");
  if (!toggle) return;
  const starting = toggle.getAttribute("aria-pressed") === "false";
  toggle.setAttribute("aria-pressed", starting);
  clearTimeout(timer);
  nextStep()?.focus({ preventScroll: true }); // left on the toggle, Space would press that again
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

// A browser scrolls to the marked next step. On a phone that would pass the other choices that this page offers.
if (find("[data-from-top]")) requestAnimationFrame(() => scrollTo(0, 0));

// On a phone the weeks are one row that scrolls.
const shownWeek = find(".weeks [aria-current]");
if (shownWeek) shownWeek.parentElement.scrollLeft = shownWeek.offsetLeft - innerWidth / 2;
