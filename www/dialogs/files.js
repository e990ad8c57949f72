import { button, el } from "../dom.js";
import { decode } from "../pkg/wumpus.js";

/** One byte more than a cave file may have is enough to refuse it. */
const ENOUGH = 1_000_001;

/** @param {File} file */
export async function textOf(file) {
  return decode(new Uint8Array(await file.slice(0, ENOUGH).arrayBuffer()));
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
