// Files in and out.

/**
 * Unlike `file.text()`, a `FileReader` honours the byte-order mark of UTF-16.
 * @param {File} file
 * @param {string} kind What it is taken for, such as "a cave file".
 * @returns {Promise<string>}
 */
export async function textOf(file, kind, megabytes = 1) {
  if (file.size > megabytes * 1e6)
    throw new Error(`${kind} is at most ${megabytes} MB, and this one is larger`);
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}

/**
 * @param {string} name
 * @param {Blob | string} content
 */
export function download(name, content) {
  const href = URL.createObjectURL(content instanceof Blob ? content : new Blob([content]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}
