// Boxes of words keep their size, so that no button moves. Words that are too many for one are set smaller instead.
"use strict";

const WORD_SIZES = [1, 0.94, 0.88, 0.82, 0.76];

const holdsItsWords = (box) => box.scrollHeight <= box.clientHeight;

// The stylesheets read --fit. Gives whether the words fit in the end.
function fitWords(box, fits = holdsItsWords) {
  for (const size of WORD_SIZES) {
    box.style.setProperty("--fit", size);
    if (fits(box)) return true;
  }
  return false;
}
