// What a calm screen never does, as a check that knows nothing of how the page is built.

/** A small phone, a phone, one on its side, a projector and a monitor. */
export const SIZES = [
  [320, 568],
  [390, 664],
  [844, 390],
  [1280, 720],
  [1920, 1080],
].map(([width, height]) => ({ width, height }));

/**
 * Runs in the page. It lists each control, text or board that lies under another, that is cut off
 * where nothing scrolls, and whatever makes the page itself scroll. A dialog may lie over the rest.
 */
export function layoutFaults() {
  const CONTROLS = "a, button, canvas, input, select, summary, textarea, svg, .cm-editor";
  const faults = [];
  for (const part of [document.documentElement, document.querySelector("main")]) {
    if (part.scrollHeight > part.clientHeight + 1 || part.scrollWidth > part.clientWidth + 1)
      faults.push(`${part.tagName} scrolls`);
  }

  /** The part of a box that the elements around it leave in sight. */
  function inSight({ left, top, right, bottom }, element, name) {
    let canScroll = false;
    for (let outer = element; outer; outer = outer.parentElement) {
      const { overflowX, overflowY, clipPath, textOverflow } = getComputedStyle(outer);
      if (clipPath.startsWith("inset(50%")) return undefined;
      if (overflowX === "visible" && overflowY === "visible") continue;
      const edge = outer.getBoundingClientRect();
      canScroll ||= /auto|scroll/.test(overflowX + overflowY) || textOverflow === "ellipsis";
      const lost = Math.max(
        edge.left - left,
        right - edge.right,
        edge.top - top,
        bottom - edge.bottom,
      );
      if (!canScroll && lost > 4) faults.push(`${name} is cut off`);
      [left, top] = [Math.max(left, edge.left), Math.max(top, edge.top)];
      [right, bottom] = [Math.min(right, edge.right), Math.min(bottom, edge.bottom)];
    }
    return right - left > 1 && bottom - top > 1
      ? { left, top, right, bottom, element, name }
      : undefined;
  }

  const within = document.querySelector("dialog[open]") ?? document.body;
  const isShown = (element) => element.checkVisibility({ visibilityProperty: true });
  const boxes = [];
  for (const control of within.querySelectorAll(CONTROLS)) {
    // A drawing that is hidden from screen readers is a background, such as the lines of a graph.
    const isPart = control.parentElement.closest(CONTROLS) || control.closest("[aria-hidden=true]");
    if (!isShown(control) || isPart) continue;
    const name = `<${control.id || control.ariaLabel || control.textContent.trim().slice(0, 30) || control.tagName}>`;
    for (const box of control.getClientRects()) {
      const shown = inSight(box, control.parentElement, name);
      boxes.push(shown && { ...shown, control });
    }
  }
  const texts = document.createTreeWalker(within, NodeFilter.SHOW_TEXT);
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    const element = text.parentElement;
    const isFolded = element.matches("details:not([open])");
    if (
      !text.data.trim() ||
      isFolded ||
      !isShown(element) ||
      element.closest("svg, .cm-editor, textarea")
    )
      continue;
    const range = document.createRange();
    range.selectNode(text);
    for (const { left, top, right, bottom, height } of range.getClientRects()) {
      // A line's box is taller than its letters, and may reach into the next line's.
      const letters = { left, right, top: top + height / 4, bottom: bottom - height / 4 };
      boxes.push(inSight(letters, element, `“${text.data.trim().slice(0, 30)}”`));
    }
  }

  const shown = boxes.filter(Boolean);
  for (const [place, one] of shown.entries()) {
    for (const other of shown.slice(place + 1)) {
      const width = Math.min(one.right, other.right) - Math.max(one.left, other.left);
      const height = Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top);
      const isOwnLabel = !other.control && one.control?.contains(other.element);
      if (width > 2 && height > 2 && !isOwnLabel)
        faults.push(`${one.name} and ${other.name} overlap`);
    }
  }
  return [...new Set(faults)];
}
