// What keeps a form's contents, and its errors, where the player can see them. Every page works without this file.
"use strict";

// The address follows the page, so that Reload and Back come to the same place. A swap names its own with
// data-address. A data-in-address form writes its fields there: those that it lists, or else all.
const LONGEST_ADDRESS = 6000; // proxies refuse a request line of 8 kB
const NOT_IN_ADDRESS = ["csrfmiddlewaretoken", "once"];

function writeInAddress(form) {
  const listed = form.dataset.inAddress.split(" ").filter(Boolean);
  const address = new URL(location);
  for (const { name } of form.elements) address.searchParams.delete(name);
  for (const [name, value] of new FormData(form)) {
    const wanted = listed.length ? listed.includes(name) : !NOT_IN_ADDRESS.includes(name);
    if (wanted && value) address.searchParams.append(name, value);
  }
  if (address.href.length <= LONGEST_ADDRESS && address.href !== location.href) history.replaceState(null, "", address);
}
for (const name of ["input", "change"]) {
  document.addEventListener(name, ({ target }) => target.form?.matches("[data-in-address]") && writeInAddress(target.form));
}
document.addEventListener("htmx:afterSettle", ({ target }) => {
  const address = target.querySelector("[data-address]")?.dataset.address;
  if (address) history.replaceState(null, "", address);
});

window.addEventListener("pageshow", () => {
  // A form that the site has filled in at random, or has just answered, holds more than the address does.
  for (const form of document.querySelectorAll("form[data-in-address][data-filled]")) writeInAddress(form);

  // A page that Back or a cache brings back is a new visit, and sending its form is not a repeat.
  for (const field of document.querySelectorAll("input[name=once]")) {
    field.value = crypto.getRandomValues(new Uint32Array(4)).join("-");
  }
});

// A refused form comes back scrolled to the top, which may be far from its first error.
window.addEventListener("load", () => {
  const error = document.querySelector("main :is(.errorlist, .notice.error):not([hidden])");
  if (!error) return;
  for (let fold = error.closest("details"); fold; fold = fold.parentElement.closest("details")) fold.open = true;
  const { top, bottom } = error.getBoundingClientRect();
  if (top < 0 || bottom > innerHeight) error.scrollIntoView({ block: "center" });
});

// Leaving a page asks first while one of its forms holds something that is neither saved nor in the address.
const TYPED = "textarea, input:is(:not([type]), [type=text], [type=number], [type=email], [type=datetime-local])";

function isUnsaved(form) {
  if (form.method !== "post" || form.closest("#game") || form.querySelector("[type=password]")) return false;
  const address = new URL(location).searchParams;
  const inAddress = (field) => form.matches("[data-in-address]") && (address.get(field.name) ?? "") === field.value;
  const typed = [...form.elements].filter((field) => field.matches(TYPED) && !inAddress(field));
  const wasRefused = form.querySelector(".errorlist, .notice.error") && typed.some((field) => field.value);
  return form.querySelector("[data-unsaved]") || wasRefused || typed.some((field) => field.value !== field.defaultValue);
}
const unsavedForms = () => [...document.forms].filter(isUnsaved);

// In a form that edits something, a choice counts as well as text.
document.addEventListener("change", ({ target }) => {
  if (!target.matches(TYPED)) target.form?.querySelector("[name=shown]")?.setAttribute("data-unsaved", "");
});

// An iPhone never asks on `beforeunload`, so links and buttons ask for themselves.
let mayLeaveUntil = 0;
function askBeforeLeaving(event, sentForm) {
  if (event.defaultPrevented) return;
  const losing = unsavedForms().some((form) => form !== sentForm);
  if (losing && !confirm("You have changes on this page that are not saved. Go on, and lose them?")) event.preventDefault();
  else mayLeaveUntil = Date.now() + 1000;
}
window.addEventListener("submit", (event) => askBeforeLeaving(event, event.target));
window.addEventListener("click", (event) => {
  const link = event.target.closest("a[href]:not([href^='#'], [target], [download])");
  if (link && !event.ctrlKey && !event.metaKey && !event.shiftKey) askBeforeLeaving(event);
});
window.addEventListener("beforeunload", (event) => {
  if (Date.now() < mayLeaveUntil || !unsavedForms().length) return;
  event.preventDefault();
  event.returnValue = true;
});

// Whatever takes a while says so. A download has no end that a page can see, and the browser counts it from its start.
const SLOW = 500; // milliseconds
let workingTimer;
function showWorking(words, after) {
  const notice = document.querySelector("#working");
  clearTimeout(workingTimer);
  notice.hidden = true;
  if (!words) return;
  workingTimer = setTimeout(() => {
    notice.querySelector("span").textContent = words;
    notice.hidden = false;
    if (!after) workingTimer = setTimeout(showWorking, 8 * SLOW);
  }, after);
}
window.addEventListener("submit", (event) => event.defaultPrevented || showWorking("Working on it…", SLOW));
window.addEventListener("pageshow", () => showWorking());
window.addEventListener("click", (event) => {
  const isDownload = event.target.closest("a[data-download]") && !event.defaultPrevented;
  if (isDownload) showWorking("Your file is being made. The browser's downloads show how far it has got.", 0);
});
document.addEventListener("htmx:beforeRequest", ({ detail }) => {
  if (detail.requestConfig.verb !== "post") return;
  showWorking("Working on it…", 2 * SLOW);
  detail.xhr.addEventListener("loadend", () => showWorking());
});
