// Detects layout faults. `layoutFaults` runs in the browser.

/** Each fault as a line of text: overlaps, cut text, controls out of reach, and type under `leastText` pixels. */
export function layoutFaults(leastText) {
  const SLACK = 2;
  const root = document.querySelector("dialog[open], .teacher[open]") ?? document.body;
  const faults = [];
  const name = (node) =>
    `${(node.parentElement.closest("[class]")?.getAttribute("class") ?? "").trim()}: ${(node.ariaLabel ?? node.textContent).slice(0, 30)}`;
  const box = ({ left, right, top, bottom }) => ({ left, right, top, bottom });
  const middleOfEdge = (edge) => {
    const stem = edge.querySelector(".stem");
    const toScreen = stem.getScreenCTM();
    const { x, y } = stem.getPointAtLength(stem.getTotalLength() / 2).matrixTransform(toScreen);
    const radius = 30 * toScreen.a;
    return new DOMRect(x - radius, y - radius, 2 * radius, 2 * radius);
  };
  const core = ({ left, right, top, bottom, width }) => ({
    left: left + width / 4,
    right: right - width / 4,
    top: top + width / 4,
    bottom: bottom - width / 4,
  });
  const meet = (a, b) => ({
    left: Math.max(a.left, b.left),
    right: Math.min(a.right, b.right),
    top: Math.max(a.top, b.top),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const hasArea = ({ left, right, top, bottom }) => right - left > SLACK && bottom - top > SLACK;
  const outAcross = (inner, outer) => inner.left < outer.left - SLACK || inner.right > outer.right + SLACK;
  const outDown = (inner, outer) => inner.top < outer.top - SLACK || inner.bottom > outer.bottom + SLACK;
  const lineage = (element) =>
    element === document.body ? [] : [element, ...(element.matches("dialog") ? [] : lineage(element.parentElement))];

  const isSeen = (element) =>
    element.checkVisibility({ visibilityProperty: true, contentVisibilityAuto: true }) &&
    !element.closest(".picture, #flight, .confetti, .piece.button > span") &&
    !lineage(element).some((each) => getComputedStyle(each).clipPath === "inset(50%)");

  /** The part of `bounds` that is in view in the panes around it. Content that scrolling cannot reveal is a fault. */
  function shownPart(node, bounds, parent) {
    for (const around of lineage(parent)) {
      const { overflowX, overflowY } = getComputedStyle(around);
      const frame = around.getBoundingClientRect();
      const isCut = (overflow, isOut) =>
        isOut &&
        (["hidden", "clip"].includes(overflow) || around.matches("button, .choice span, .card, .ending, .felt"));
      if (isCut(overflowX, outAcross(bounds, frame)) || isCut(overflowY, outDown(bounds, frame)))
        faults.push(`cut off: ${name(node)}`);
      if (around.matches("dialog, .aside") && outAcross(bounds, frame))
        faults.push(`wider than its panel: ${name(node)}`);
      if (overflowX !== "visible" && !around.matches("svg")) bounds = meet(bounds, frame);
      if (!hasArea(bounds)) return null;
    }
    if (outAcross(bounds, { left: 0, right: document.documentElement.clientWidth }))
      faults.push(`off the screen: ${name(node)}`);
    return bounds;
  }

  const things = [];
  function add(node, bounds, element, parent) {
    const shown = hasArea(bounds) && shownPart(node, bounds, parent);
    // Content may scroll under a sticky element, so overlaps count only within one layer.
    const layer = lineage(element).find((each) => getComputedStyle(each).position === "sticky");
    if (shown) things.push({ node, bounds: shown, layer });
    return shown;
  }

  // A Ferguson lid covers its whole box by design.
  for (const control of root.querySelectorAll(
    "button, input, textarea, summary, [role=button]:not(.lid), [role=radio], .ending",
  )) {
    if (!isSeen(control)) continue;
    const bounds = box(control.getBoundingClientRect());
    if (!control.matches(".edge")) add(control, bounds, control, control.parentElement);
    // Edges meet at their ends, so only the middle of one has to be clear.
    else if (shownPart(control, bounds, control.parentElement))
      add(control, core(middleOfEdge(control)), control, control.parentElement);
  }
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const [text, element] = [texts.currentNode, texts.currentNode.parentElement];
    if (!text.data.trim() || !isSeen(element) || element.matches("textarea")) continue;
    const size = parseFloat(getComputedStyle(element).fontSize) * (element.getScreenCTM?.().a ?? 1);
    const range = document.createRange();
    range.selectNodeContents(text);
    for (const line of range.getClientRects()) {
      // A line's box is taller than its letters.
      const spare = Math.max(0, line.height - 0.85 * size) / 2;
      const shown = add(text, { ...box(line), top: line.top + spare, bottom: line.bottom - spare }, element, element);
      if (shown && size < leastText - 0.5) faults.push(`type of ${size.toFixed(1)} px: ${name(text)}`);
    }
  }

  const isPartOf = (a, b) => (a.closest?.("label") ?? a).contains(b);
  things.forEach((a, index) => {
    for (const b of things.slice(index + 1)) {
      if (
        a.layer === b.layer &&
        hasArea(meet(a.bounds, b.bounds)) &&
        !isPartOf(a.node, b.node) &&
        !isPartOf(b.node, a.node)
      ) {
        faults.push(`overlap: ${name(a.node)} | ${name(b.node)}`);
      }
    }
  });
  return [...new Set(faults)];
}

/** How many pixels the page and the elements that match `selector` hide by scrolling. */
export const hiddenBy = (page, selector) =>
  page
    .locator(selector)
    .evaluateAll((all) =>
      Math.max(...all.flatMap((each) => [each.scrollHeight - each.clientHeight, each.scrollWidth - each.clientWidth])),
    );

/** Waits until the boards have been resized to fit. */
export const settled = (page) =>
  page.evaluate(async () => {
    await document.fonts.ready;
    for (let frame = 0; frame < 3; frame += 1) await new Promise(requestAnimationFrame);
  });
