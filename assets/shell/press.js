// Shows a press on the table's buttons in the very frame of the touch. The app says where they are (tile_view.py).
{
  let buttons = [];
  const shade = document.body.appendChild(Object.assign(document.createElement("div"), { id: "press", hidden: true }));
  shade.style.cssText = "position: fixed; z-index: 1; pointer-events: none; background: #80808055";

  onApp("buttons", (boxes) => void (buttons = boxes));
  onApp("buzz", () => void buzz());
  addEventListener("pointerdown", ({ x, y }) => {
    const box = !$("cover") && buttons.find(([left, top, w, h]) => x >= left && x <= left + w && y >= top && y <= top + h);
    if (!box) return;
    const [left, top, width, height, borderRadius] = box.map((length) => `${length}px`);
    Object.assign(shade.style, { left, top, width, height, borderRadius });
    shade.hidden = false;
  }, true);
  for (const name of ["pointerup", "pointercancel"]) addEventListener(name, () => (shade.hidden = true), true);
}
