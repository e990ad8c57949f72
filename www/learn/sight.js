// Scrolls a figure, and never the page, so that what a step names is in sight.

const SCROLLERS = ".lines, .values, .tree, .grown, .talk, .scene, .panels";
const MARGIN = 8;

/**
 * @param {import("../app.js").App} app
 * @param {import("./actions.js").Learn} learn
 */
export function keepStepInSight({ store }, learn) {
  let seen = /** @type {unknown[]} */ ([]);
  store.subscribe(() => {
    const now = [learn.lesson, learn.stepShown, learn.sheet?.lines.length, learn.state.hints];
    if (now.every((part, place) => part === seen[place])) return;
    // Typing remakes the lesson. The panels must not scroll then, or the text box would move.
    const isStep = now[0] === seen[0];
    seen = now;
    requestAnimationFrame(() => {
      // The first is brought in last, so that it wins if they do not all fit.
      for (const named of [...document.querySelectorAll(".lesson .named")].reverse()) {
        const scroller = scrollerOf(named);
        if (scroller && (isStep || !scroller.matches(".panels"))) bringIn(named, scroller);
      }
    });
  });
}

/**
 * @param {Element} element
 * @returns {Element | undefined} The nearest part around it that has something to scroll.
 */
function scrollerOf(element) {
  const outer = element.parentElement?.closest(SCROLLERS);
  if (!outer) return undefined;
  const overflows =
    outer.scrollHeight > outer.clientHeight || outer.scrollWidth > outer.clientWidth;
  return overflows ? outer : scrollerOf(outer);
}

/**
 * @param {Element} element
 * @param {Element} scroller
 */
function bringIn(element, scroller) {
  const [inner, outer] = [element, scroller].map((one) => one.getBoundingClientRect());
  const head = element.closest("tbody")?.previousElementSibling?.clientHeight ?? 0;
  /** @type {(before: number, after: number) => number} */
  const shift = (before, after) =>
    before < 0 ? before - MARGIN : after > 0 ? Math.min(after + MARGIN, before) : 0;
  scroller.scrollBy(
    shift(inner.left - outer.left, inner.right - outer.right),
    shift(inner.top - outer.top - head, inner.bottom - outer.bottom),
  );
}
