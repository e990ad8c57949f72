// Files in and out.

/**
 * Unlike `file.text()`, a `FileReader` honours the byte-order mark of UTF-16.
 * @param {Pick<import("../app.js").App, "jobs">} app
 * @param {File} file
 * @returns {Promise<string>}
 */
export async function textOf({ jobs }, file) {
  await jobs.call("opening", "checkFileSize", file.size);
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
