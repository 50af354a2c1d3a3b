// A live page has one [data-poll] element, which asks for news each second. Without this file it is reloaded by hand.
"use strict";

{
  const HIDDEN_PAUSE = 10000; // a hidden tab asks just often enough to keep its title true
  const MISSES_TO_MENTION = 3;
  let lastAsked = 0;
  let misses = 0;

  // Polls are handled here alone, so that they neither raise nor clear the banner for a failed action.
  const onPoll = (name, handler) =>
    document.addEventListener(name, (event) => {
      const poller = event.detail.requestConfig?.elt;
      if (poller?.matches("[data-poll]")) handler(event, poller);
    }, true);

  const acting = () => document.querySelector(".htmx-request:not([data-poll], [data-late])");
  const busyWithAForm = () => document.querySelector("main details[open], main dialog[open]") || unsavedForms().length;

  function showConnection(lost) {
    misses = lost ? misses + 1 : 0;
    document.querySelector("#connection").hidden = misses < MISSES_TO_MENTION;
  }

  onPoll("htmx:beforeRequest", (event) => {
    event.stopPropagation();
    if (acting() || (document.hidden && Date.now() - lastAsked < HIDDEN_PAUSE)) return event.preventDefault();
    lastAsked = Date.now();
  });

  // News is dropped if the player's own action overtook it, or if it would sweep a form away. It is asked for again.
  onPoll("htmx:beforeSwap", (event, poller) => {
    const wholePage = event.detail.xhr.getResponseHeader("HX-Retarget") === "main";
    if (!poller.isConnected || acting() || (wholePage && busyWithAForm())) event.detail.shouldSwap = false;
    if (!event.detail.isError) showConnection(false);
  });

  onPoll("htmx:responseError", (event, poller) => {
    if (event.detail.xhr.status === 404) return poller.remove(); // it is gone for good, and the banner says so
    event.stopPropagation();
    showConnection(true);
  });
  for (const name of ["htmx:sendError", "htmx:timeout"]) {
    onPoll(name, (event) => {
      event.stopPropagation();
      showConnection(true);
    });
  }
}
