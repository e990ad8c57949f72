// Where a clicker goes from the end of a lesson, or from its beginning.

import { LECTURES } from "../course.js";
import { methodOf, readLink } from "../state.js";

/**
 * A lecturer may have asked another question, changed a setting or turned to a proof by hand. The
 * lecture then goes on from the entry that is most like what is on show.
 * @param {import("../state.js").Place} place
 * @param {1 | -1} way
 * @returns {string | undefined}
 */
export function neighbourInLectures(place, way) {
  const page = methodOf(place.page) ?? place.page;
  const likeness = (/** @type {string} */ link) => {
    const { settings, texts } = readLink(link);
    const same = Object.entries(settings).filter(([key, value]) => place.settings[key] === value);
    const isSameKb = texts.kb === place.texts.kb;
    return methodOf(page)
      ? Number(isSameKb) + Number(isSameKb && texts.ask === place.texts.ask)
      : same.length;
  };
  const alike = LECTURES.filter((link) => readLink(link).page === page);
  // Among equals it takes the furthest on the way, so that no entry is shown twice.
  const here = (way > 0 ? alike.toReversed() : alike).sort((a, b) => likeness(b) - likeness(a))[0];
  return here && LECTURES[LECTURES.indexOf(here) + way];
}
