/**
 * What is on each lit or labelled square, for a screen reader.
 * @param {import("../pkg/full.js").Board} board
 * @param {import("../pkg/full.js").Label[]} [labels]
 */
export function sensedInWords({ cells, tiles, columns, rows }, labels = []) {
  const squares = cells.flatMap((tile, cell) => {
    const { ground, caption, figures } = tiles[tile];
    const [x, y] = [columns[cell % columns.length], rows[Math.floor(cell / columns.length)]];
    const label = labels.find(({ square }) => square.x === x && square.y === y)?.text;
    const things = ground === "lit" && (caption || figures.map(({ art }) => art).join(", "));
    const words = [label, things].filter(Boolean).join(", ");
    return label || ground === "lit" ? [`[${x},${y}]: ${words || "nothing"}.`] : [];
  });
  return squares.join(" ");
}
