// The map of the campaign: a tunnel that winds down through a layer of rock for each chapter.

import { html, nothing } from "lit-html";
import { button } from "../views/parts.js";
import { nameOf, picture, stars } from "./parts.js";

/** @import { ChapterEntry, PuzzleList } from "../pkg/full.js" */
/** @import { Puzzles } from "./actions.js" */

/**
 * Where a chapter's tunnel comes in, its seven caves, and where it leaves, in hundredths of its layer.
 * @param {number} index
 * @param {boolean} isNarrow
 */
function courseOf(index, isNarrow) {
  if (isNarrow)
    return [
      [5, 0],
      [16, 41],
      [39, 42],
      [62, 43],
      [86, 45],
      [74, 77],
      [51, 78],
      [28, 79],
      [5, 100],
    ];
  const caves = [0, 1, 2, 3, 4, 5, 6].map((cave) => [11 + 13 * cave, cave % 2 ? 59 : 67]);
  return [[3.5, 0], ...caves, [96.5, 100]].map(([x, y]) => [index % 2 ? 100 - x : x, y]);
}

/**
 * The tunnel through these points. It is level at each cave, and upright between the layers.
 * @param {number[][]} points
 */
function tunnel(points) {
  const curves = points.slice(1).map(([x, y], place) => {
    const [fromX, fromY] = points[place];
    if (fromY === 0) return `Q${fromX} ${y} ${x} ${y}`;
    if (y === 100) return `Q${x} ${fromY} ${x} ${y}`;
    if (y - fromY > 20) return `C${fromX + 14} ${fromY} ${x + 26} ${y} ${x} ${y}`;
    return `C${(fromX + x) / 2} ${fromY} ${(fromX + x) / 2} ${y} ${x} ${y}`;
  });
  return `M${points[0]}${curves.join("")}`;
}

/**
 * @param {PuzzleList} list
 * @param {boolean} isNarrow
 * @param {Puzzles} puzzles
 */
export function descent({ chapters, next }, isNarrow, puzzles) {
  /** @type {(chapter: ChapterEntry, index: number) => unknown} */
  const layer = ({ title, emblem, caves, stars: won }, index) => {
    const course = courseOf(index, isNarrow);
    const isLast = index === chapters.length - 1;
    const isReached = (/** @type {typeof caves[0] | undefined} */ cave) =>
      cave && (cave.stars !== undefined || cave.name === next?.name);
    const reached =
      isReached(chapters[index + 1]?.caves[0]) && isReached(caves.at(-1))
        ? course.length
        : caves.findLastIndex(isReached) + 2;
    const buttons = caves.map((cave, place) => {
      const isHere = cave.name === next?.name;
      const face = isHere
        ? picture("hero")
        : html`${cave.label}${cave.stars === undefined ? nothing : stars(cave.stars)}`;
      const kind = isHere ? "here" : cave.stars === undefined ? "" : "solved";
      const [x, y] = course[place + 1];
      return html`<div class="cave" style="left:${x}%;top:${y}%">${button(face, () => puzzles.open(cave.name), { kind, name: nameOf(cave) })}</div>`;
    });
    return html`<section class="layer" aria-label=${title}>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <path d=${tunnel(isLast ? course.slice(0, -1) : course)}></path>
        <path class="walked" d=${tunnel(course.slice(0, reached))}></path>
      </svg>
      <div class="row title">${picture(emblem)}<h2 class="grow">${title}</h2><span>${won}</span></div>
      ${buttons}
    </section>`;
  };
  return html`<div class="descent"><div class="sky"></div>${chapters.map(layer)}</div>`;
}
