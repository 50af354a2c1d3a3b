// Someone who is tapping through rolls must not make a decision unawares. At a decision, a held key and the second
// half of a double click do nothing, and Space counts only after a pause. The number keys always work.
"use strict";

{
  const PAUSE = 700;
  let busyAt = -PAUSE;
  let ignoringSpace = false;
  const atDecision = (event) => document.querySelector("[data-decision]") && !event.target.closest("input, select");
  const before = (name, handler) => document.addEventListener(name, handler, true);

  function ignore(event) {
    event.preventDefault();
    event.stopPropagation();
    document.querySelector(".too-quick").hidden = false;
  }

  before("htmx:afterSwap", () => (busyAt = performance.now()));
  before("keydown", (event) => {
    if (event.key === " ") {
      ignoringSpace = atDecision(event) && (event.repeat || performance.now() - busyAt < PAUSE);
      busyAt = performance.now();
      if (ignoringSpace) ignore(event);
    } else if (event.key === "Enter" && event.repeat && atDecision(event)) ignore(event);
  });
  before("keyup", (event) => event.key === " " && ignoringSpace && event.preventDefault());
  before("click", (event) => {
    if (event.detail > 1 && atDecision(event) && event.target.closest("[name=action]")) ignore(event);
  });
}
