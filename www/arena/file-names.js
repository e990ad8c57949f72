// What the arena calls the files that it is given.

/**
 * The files in order and without the hidden ones, each with a name that no other has. A name is the
 * file's path, less the folders that all of them are in.
 * @template {{name: string, webkitRelativePath?: string}} F
 * @param {F[]} files
 * @returns {{name: string, file: F}[]}
 */
export function namedFiles(files) {
  const shown = files
    .map((file) => ({ file, path: (file.webkitRelativePath || file.name).split("/") }))
    .filter(
      ({ path }) => !path.slice(path.length > 1 ? 1 : 0).some((part) => part.startsWith(".")),
    );
  const isShared = (/** @type {number} */ depth) =>
    shown.every(({ path }) => depth < path.length - 1 && path[depth] === shown[0].path[depth]);
  let depth = 0;
  while (shown.length && isShared(depth)) depth++;

  // Files that are dropped one by one have no paths, so those of one name are numbered.
  const taken = new Set();
  const named = shown.map(({ file, path }) => {
    const plain = path.slice(depth).join("/");
    let name = plain;
    for (let number = 2; taken.has(name); number++) name = `${plain} (${number})`;
    taken.add(name);
    return { name, file };
  });
  return named.sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
}
