// Flutter hides the app from a screen reader until its "Enable accessibility" button is found, because the tree that
// a reader needs slows every redraw. No browser says whether one is in use, but a touch of the glass itself is a
// sign that none is: a reader's own taps have no width. So the tree is built unasked, until such a finger is seen.
{
  const KEY = "court-piece.hands";
  const button = () => document.querySelector("flt-semantics-placeholder");
  let hands = null; // "finger", or "reader" for whoever has had to find the button, which a finger does not undo

  function note(kind) {
    hands = kind;
    try {
      localStorage.setItem(KEY, kind);
    } catch {
      // It is found out again at the next start.
    }
  }

  try {
    hands = localStorage.getItem(KEY);
  } catch {
    // As on a first visit.
  }
  addEventListener("pointerdown", ({ pointerType, width, height }) => {
    if (!hands && pointerType === "touch" && width > 1 && height > 1) note("finger");
  }, true);
  addEventListener("click", ({ target }) => {
    // The button lies beneath the app, where no finger reaches it.
    if (hands === "finger" && target.localName === "flt-semantics-placeholder") note("reader");
  }, true);

  appShown.then(() => {
    if (hands === "finger" || !button()) return;
    // On a phone Flutter heeds only a click in the very middle, as a reader makes it.
    const { x, y, width, height } = button().getBoundingClientRect();
    button().dispatchEvent(new MouseEvent("click", { bubbles: true, clientX: x + width / 2, clientY: y + height / 2 }));
  });
}
