// Keeps the newest call whole and in view. It needs fit.js.
"use strict";

// On a phone the controls are a bar that lies over the foot of the page.
function pixelsUnderTheBar(onAir) {
  const bar = document.querySelector("#game .controls");
  if (!bar || getComputedStyle(bar).position !== "fixed") return 0;
  return Math.max(0, onAir.lastElementChild.getBoundingClientRect().bottom + 4 - bar.getBoundingClientRect().top);
}

function showTheCall() {
  const onAir = document.querySelector("#game .on-air");
  if (!onAir?.querySelector(".call") || !onAir.offsetHeight) return;
  if (document.querySelector("#spot") && !onAir.querySelector(".dice")) return; // a Chaos play is still being set up
  const isWhole = () => holdsItsWords(onAir) && pixelsUnderTheBar(onAir) < 1;

  // What is above the game may scroll away, but the score stays on the screen.
  const aboveTheGame = document.querySelector("#game").getBoundingClientRect().top;
  if (aboveTheGame > 0 && pixelsUnderTheBar(onAir)) scrollBy(0, aboveTheGame);

  // After a skip, the earlier calls make way: they are on the reel below. A reel that is being watched keeps them all.
  const earlier = [...onAir.querySelectorAll(".call:has(+ .call)")];
  for (const call of earlier) call.hidden = false;
  while (!fitWords(onAir, isWhole) && earlier.length && !onAir.matches(".tall")) earlier.shift().hidden = true;
}

document.addEventListener("htmx:afterSettle", (event) => event.target.id === "game" && showTheCall());
window.addEventListener("load", showTheCall);
screen.orientation?.addEventListener("change", () => requestAnimationFrame(showTheCall));
