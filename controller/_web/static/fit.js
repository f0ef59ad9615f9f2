// Boxes of a fixed height, whose text or cards shrink to fit. So a long sentence never pushes a control about,
// and a large hand never pushes one out of view.

const TEXT_SCALES = [1, 0.9, 0.8, 0.72, 0.64];
const CARD_SCALES = [...TEXT_SCALES, 0.56, 0.48, 0.42];

/** @type {WeakMap<Element, string>} */
const fitted = new WeakMap();

export function fitEverything() {
  fitText();
  fitCards();
}

/**
 * Set `--fit` on each element that has `data-fit`, for its font size to use. If no size will do, `data-brief` is set too,
 * and then `data-cut`, with the `--lines` that there is room for.
 */
function fitText() {
  for (const box of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-fit]"))) {
    const content = `${innerWidth} ${innerHeight} ${box.parentElement?.textContent}`;
    if (fitted.get(box) === content) continue;
    fitted.set(box, content);
    for (const mark of ["data-brief", "data-cut"]) box.removeAttribute(mark);
    if (shrink(box, "--fit", TEXT_SCALES)) continue;
    box.toggleAttribute("data-brief", true);
    if (shrink(box, "--fit", TEXT_SCALES)) continue;
    const lines = Math.floor((box.clientHeight + 2) / Number.parseFloat(getComputedStyle(box).lineHeight));
    box.style.setProperty("--lines", String(lines));
    box.toggleAttribute("data-cut", true);
  }
}

/** Set `--card-fit` on each element that has `data-fit-cards`. If even the least is too large, it scrolls. */
function fitCards() {
  for (const box of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-fit-cards]")))
    if (box.querySelector(".cards")) shrink(box, "--card-fit", CARD_SCALES);
}

/** @param {HTMLElement} box @param {string} property @param {number[]} scales */
const shrink = (box, property, scales) =>
  scales.some((scale) => {
    box.style.setProperty(property, String(scale));
    return box.scrollHeight <= box.clientHeight + 2;
  });

addEventListener("resize", fitEverything);
