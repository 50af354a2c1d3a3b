// The device's share sheet. Its buttons stay hidden where there is none.
// data-share is a link to pass on; data-share-file and data-share-text are addresses of what to pass on.
"use strict";

{
  const SHARERS = "[data-share], [data-share-file], [data-share-text]";
  const fetched = new WeakMap();

  const takesFiles = () => navigator.canShare?.({ files: [new File([""], "a.gif", { type: "image/gif" })] });

  function offer() {
    if (!navigator.share) return;
    for (const button of document.querySelectorAll(SHARERS)) button.hidden = "shareFile" in button.dataset && !takesFiles();
  }

  async function contents({ share, shareFile, shareText, shareTitle: title = document.title }) {
    if (!shareFile && !shareText) return { title, url: share || location.href };
    const response = await fetch(shareFile || shareText);
    if (!response.ok) throw new Error(`Error ${response.status}`);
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
    const shared = fetched.get(button) ?? (await contents(button.dataset).catch(() => null));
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

  offer();
  document.addEventListener("htmx:afterSwap", offer);
}
