// Scrolls the figure and the card, so that what a step names, or an error, is in sight.

import { answerOf } from "../core/jobs.js";
import { LAST_STEP, WORK } from "./state.js";

const SCROLLERS = ".lines, .values, .tree, .grown, .talk, .truths tbody, .scene, .words";
const MARGIN = 8;

/**
 * @param {import("../app.js").App} app
 * @param {import("./actions.js").Learn} learn
 */
export function keepStepInSight({ store }, learn) {
  /**
   * Acts once the page is drawn, whenever one of the parts has changed.
   * @param {() => unknown[]} partsOf
   * @param {() => void} act
   */
  const watch = (partsOf, act) => {
    let seen = /** @type {unknown[]} */ ([]);
    store.subscribe(({ place }) => {
      const now = [place, ...partsOf()];
      if (now.every((part, index) => part === seen[index])) return;
      seen = now;
      if (place === "learn") requestAnimationFrame(act);
    });
  };
  const work = () => store.state.jobs[WORK];
  const ofStep = () => [learn.stepShown, learn.sheet?.lines.length, learn.state.hints];
  watch(
    () => [learn.lesson, ...ofStep()],
    () => bringAllIn(".figure .named"),
  );
  watch(
    () => {
      const { page, texts, example, seed, isChecked, isEditing, isKeyShown, tried } = learn.state;
      return [page, texts.ask, example, seed, isChecked, isEditing, isKeyShown, tried, ...ofStep()];
    },
    () => {
      // A setting that is being changed must stay under the finger.
      if (learn.state.step === LAST_STEP) return;
      document.querySelector(".learn .words")?.scrollTo(0, 0);
      // A phone's card has room for only the sentence.
      bringAllIn(
        store.state.isNarrow ? ".editing, .saying" : ".editing, .saying, .algorithm .named",
      );
      bringAllIn(".key .named");
    },
  );
  watch(
    () => [answerOf(work())?.marked?.summary],
    () => bringAllIn(".class-set p.named"),
  );
  watch(
    () => [learn.state.settings.law, learn.state.settings.seed, learn.state.page],
    () => document.querySelector(".laws .words")?.scrollTo(0, 0),
  );
  // The box that is being typed in comes before the answer to it.
  watch(
    () => [work()?.result],
    () =>
      document.activeElement?.matches(".laws textarea") &&
      bringAllIn(".laws textarea, #verdict [role=status]"),
  );
  watch(
    () => [work()?.result?.correction],
    () => work()?.result?.correction && bringAllIn("#verdict [role=status]"),
  );
  watch(
    () => [work()?.error],
    () => bringAllIn(".words :is(.refusal, :not(.refusal) > [role=alert])"),
  );
}

/** @param {string} selector The first is brought in last, so that it wins if they do not all fit. */
function bringAllIn(selector) {
  for (const element of [...document.querySelectorAll(selector)].reverse()) {
    const scroller = scrollerOf(element);
    if (scroller) bringIn(element, scroller);
  }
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
  /** @type {(before: number, after: number) => number} */
  const shift = (before, after) =>
    before < 0 ? before - MARGIN : after > 0 ? Math.min(after + MARGIN, before) : 0;
  scroller.scrollBy(
    shift(inner.left - outer.left, inner.right - outer.right),
    shift(inner.top - outer.top, inner.bottom - outer.bottom),
  );
}
