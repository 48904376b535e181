// Cards glide from where they were to where they are now. It is decoration: nothing waits for it.

const GLIDE = { duration: 320, easing: "cubic-bezier(0.2, 0.7, 0.3, 1)" };
const DEAL_GAP_MS = 18;

export const wantsMotion = () => !matchMedia("(prefers-reduced-motion: reduce)").matches;

/** Each card on the table, by its `data-piece`. */
function pieces() {
  const found = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".card-table [data-piece]"));
  return new Map([...found].map((element) => [element.dataset.piece, element]));
}

/** Where the layout puts an element, whether or not it is in flight or raised. @param {HTMLElement} element */
function placeOf(element) {
  const place = { x: element.offsetWidth / 2, y: element.offsetHeight / 2 };
  for (let at = /** @type {Element | null} */ (element); at instanceof HTMLElement; at = at.offsetParent) {
    place.x += at.offsetLeft;
    place.y += at.offsetTop;
  }
  return place;
}

/** Call just before the table is drawn. A card that was not there comes from the element that its `data-from` names. */
export function glideAfterDraw() {
  if (!wantsMotion()) return;
  const before = new Map([...pieces()].map(([piece, element]) => [piece, placeOf(element)]));
  queueMicrotask(() => {
    let arrivals = 0;
    for (const [piece, element] of pieces()) {
      const source = document.getElementById(element.dataset.from ?? "");
      const from = before.get(piece) ?? (source && placeOf(source));
      const to = placeOf(element);
      if (!from || (from.x === to.x && from.y === to.y)) continue;
      const transform = [`translate(${from.x - to.x}px, ${from.y - to.y}px)`, "none"];
      if (before.has(piece)) element.animate({ transform }, GLIDE);
      else {
        const delay = DEAL_GAP_MS * arrivals++;
        element.animate({ transform, opacity: [0, 1, 1, 1] }, { ...GLIDE, delay, fill: "backwards" });
      }
    }
  });
}
