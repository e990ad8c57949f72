// Where a clicker goes from the end of a lesson, or from its beginning.

import { LECTURES } from "../course.js";
import { methodOf, readLink, writeLink } from "../state.js";

/**
 * A lecturer may have asked another question, changed a setting or turned to a proof by hand. The
 * lecture then goes on from the entry that is most like what is on show.
 * @param {import("../state.js").Place} place
 * @param {1 | -1} way
 * @returns {string | undefined}
 */
export function neighbourInLectures(place, way) {
  const page = methodOf(place.page) ?? place.page;
  const alike = LECTURES.filter((link) => readLink(link).page === page);
  const here =
    alike.find((link) => link === writeLink({ ...place, step: 0 })) ??
    alike.find((link) => methodOf(page) && readLink(link).texts.kb === place.texts.kb) ??
    alike.at(way > 0 ? -1 : 0);
  return here && LECTURES[LECTURES.indexOf(here) + way];
}
