// The lines in which two texts differ.

/** @typedef {{sign: "+" | "−", line: string}} Change */

/** Above this many pairs of lines, comparing them all would hold the page up. */
const MOST_PAIRS = 1_000_000;

/**
 * The fewest lines to take out of one text, and to put in, that make it the other. They are those
 * outside the longest common subsequence.
 * @param {string} from
 * @param {string} to
 * @returns {Change[]} In the order of the texts.
 */
export function difference(from, to) {
  const [old, fresh] = [from, to].map((text) => (text ? text.split("\n") : []));
  while (old.length && old.at(-1) === fresh.at(-1)) for (const lines of [old, fresh]) lines.pop();
  let start = 0;
  while (start < old.length && old[start] === fresh[start]) start++;
  for (const lines of [old, fresh]) lines.splice(0, start);

  const rows = old.length * fresh.length > MOST_PAIRS ? 0 : old.length;
  const table = Array.from({ length: rows }, () => new Uint16Array(fresh.length));
  /** @type {(i: number, j: number) => number} How many lines they share from these two on. */
  const common = (i, j) => table[i]?.[j] ?? 0;
  for (let i = rows - 1; i >= 0; i--) {
    for (let j = fresh.length - 1; j >= 0; j--) {
      const apart = Math.max(common(i + 1, j), common(i, j + 1));
      table[i][j] = old[i] === fresh[j] ? 1 + common(i + 1, j + 1) : apart;
    }
  }

  /** @type {Change[]} */
  const changes = [];
  for (let [i, j] = [0, 0]; i < old.length || j < fresh.length; ) {
    if (old[i] === fresh[j]) [i, j] = [i + 1, j + 1];
    else if (j < fresh.length && (i === old.length || common(i, j + 1) >= common(i + 1, j)))
      changes.push({ sign: "+", line: fresh[j++] });
    else changes.push({ sign: "−", line: old[i++] });
  }
  return changes;
}
