// Words for what went wrong in a user's agent, with the line of their own code.

/** @typedef {{fault: string, line?: number}} Fault */

/**
 * @param {string} code
 * @param {string} error
 * @param {string} stack Its innermost call first.
 * @returns {Fault}
 */
export function crash(code, error, stack) {
  const lines = [...stack.matchAll(/blob:\S*:(\d+):\d+/g)].map(([, line]) => Number(line));
  const line = lines.find((line) => line <= countLines(code));
  return { fault: `crashed${line ? ` on line ${line}` : ""} (${error})`, line };
}

/**
 * For an error outside any move. Firefox tells a page nothing about a worker that does not parse.
 * @param {string} code
 * @param {{message?: string, lineno?: number}} event
 * @returns {Fault}
 */
export function uncaught(code, { message, lineno }) {
  if (!message)
    return { fault: "could not be read: it has a syntax error, which the browser's console shows" };
  const error = message.replace(/^Uncaught /, "").slice(0, 200);
  if (lineno && lineno <= countLines(code))
    return { fault: `crashed on line ${lineno} (${error})`, line: lineno };
  if (lineno && error.includes("SyntaxError"))
    return {
      fault: "could not be read: it ends too soon, perhaps with a bracket or a comment left open",
    };
  return { fault: `crashed (${error})` };
}

/** @param {string} code */
function countLines(code) {
  return code.split(/\r\n|[\n\r\u2028\u2029]/).length;
}
