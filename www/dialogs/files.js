import { button, el } from "../dom.js";
import { checkFileSize } from "../pkg/wumpus.js";

/**
 * Unlike `file.text()`, a `FileReader` honours the byte-order mark of UTF-16.
 * @param {File} file
 * @returns {Promise<string>}
 */
export function textOf(file) {
  return new Promise((resolve, reject) => {
    checkFileSize(file.size);
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}

/**
 * @param {string} label
 * @param {(files: File[]) => void} onChoose
 */
export function fileButton(label, onChoose, multiple = false) {
  const input = el("input", { type: "file", hidden: true, multiple });
  input.onchange = () => {
    if (input.files?.length) onChoose([...input.files]);
    input.value = "";
  };
  return el(
    "span",
    {},
    button(label, () => input.click()),
    input,
  );
}
