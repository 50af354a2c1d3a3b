// Passing something on: by the clipboard, or by the device's share sheet, whose buttons stay hidden where there is none.
// data-share is a link to pass on; data-share-file and data-share-text are addresses of what to pass on.
// data-copy is text to copy, or else marks a link to it. A button with a `form` gets its text by sending that form.
"use strict";

{
  const SHARERS = "[data-share], [data-share-file], [data-share-text]";
  const fetched = new WeakMap();

  const takesFiles = () => navigator.canShare?.({ files: [new File([""], "a.gif", { type: "image/gif" })] });

  function offer() {
    if (!navigator.share) return;
    for (const button of document.querySelectorAll(SHARERS)) button.hidden = "shareFile" in button.dataset && !takesFiles();
  }

  // An error page, or a page that asks who you are, is never what was wanted.
  async function fetchFor(control, address) {
    const form = control.hasAttribute("form") && control.form;
    const body = form && new URLSearchParams([...new FormData(form), [control.name, ""]]);
    const response = await (form ? fetch(form.action, { method: "POST", body }) : fetch(address));
    if (!response.ok || response.headers.get("Content-Type")?.startsWith("text/html")) throw new Error("Not fetched.");
    return response;
  }

  async function contents(button) {
    const { share, shareFile, shareText, shareTitle: title = document.title } = button.dataset;
    if (!shareFile && !shareText) return { title, url: share || location.href };
    const response = await fetchFor(button, shareFile || shareText);
    if (shareText) return { title, text: await response.text() };
    const blob = await response.blob();
    return { title, files: [new File([blob], new URL(response.url).pathname.split("/").pop(), { type: blob.type })] };
  }

  function report(button, text) {
    const note = button.nextElementSibling?.matches("[role=alert]") ? button.nextElementSibling : document.createElement("span");
    Object.assign(note, { role: "alert", className: "note", textContent: text });
    if (text) button.after(note);
    else note.remove();
  }

  // A browser opens the sheet only just after a press. If the wait for a file was too long, it is kept for the next.
  document.addEventListener("click", async (event) => {
    const button = event.target.closest(SHARERS);
    if (!button) return;
    report(button, "");
    const shared = fetched.get(button) ?? (await contents(button).catch(() => null));
    fetched.delete(button);
    if (!shared) return report(button, "That could not be fetched. Try again.");
    try {
      await navigator.share(shared);
    } catch (error) {
      if (error.name === "AbortError") return;
      fetched.set(button, shared);
      report(button, "The share sheet did not open. Try again.");
    }
  });

  // Safari allows copying only inside the click, so text that is still on its way is handed over as a promise.
  // Browsers offer navigator.clipboard only over HTTPS and on localhost. Elsewhere they copy what is selected.
  async function copy(text, control) {
    if (navigator.clipboard && typeof text !== "string" && window.ClipboardItem) {
      const blob = text.then((value) => new Blob([value], { type: "text/plain" }));
      await Promise.all([navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]), blob]);
      return;
    }
    const value = typeof text === "string" ? text : await text;
    if (navigator.clipboard) return navigator.clipboard.writeText(value);
    const box = Object.assign(document.createElement("textarea"), { value, readOnly: true, className: "visually-hidden" });
    control.after(box);
    box.select();
    const copied = document.execCommand("copy");
    box.remove();
    control.focus();
    if (!copied) throw new Error("The browser would not copy.");
  }

  // Where the browser will not copy, the text is shown to be copied by hand.
  async function offerByHand(text, control) {
    if (control.dataset.copy) return prompt("Copy this:", text);
    if (!(await text.catch(() => null))) return report(control, "That could not be fetched, so nothing was copied.");
    if (control.href) location.assign(control.href);
    else control.form.requestSubmit(control);
  }

  document.addEventListener("click", async (event) => {
    const control = event.target.closest("[data-copy]");
    if (!control) return;
    event.preventDefault();
    report(control, "");
    const text = control.dataset.copy || fetchFor(control, control.href).then((response) => response.text());
    try {
      await copy(text, control);
    } catch {
      return offerByHand(text, control);
    }
    document.querySelector("#announcer").textContent = "Copied.";
    control.classList.add("copied");
    setTimeout(() => control.classList.remove("copied"), 1500);
  });

  offer();
  document.addEventListener("htmx:afterSwap", offer);
}
