/**
 * What was sensed on each visited square, for a screen reader.
 * @param {import("../pkg/full.js").Board} board
 */
export function sensedInWords({ cells, tiles, columns, rows }) {
  const visited = cells.flatMap((tile, cell) => {
    const { ground, caption } = tiles[tile];
    const square = `[${columns[cell % columns.length]},${rows[Math.floor(cell / columns.length)]}]`;
    return ground === "lit" ? [`${square}: ${caption || "nothing"}.`] : [];
  });
  return visited.join(" ");
}
