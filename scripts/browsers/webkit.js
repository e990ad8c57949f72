// Drives WebKitGTK's MiniBrowser through WebDriver, on a screen of its own.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { createServer } from "node:net";
import { onPath } from "../install.js";
import { until } from "./user.js";

/** @import { AddressInfo } from "node:net" */
/** @import { Browser } from "./user.js" */

const CALL_TIMEOUT = 30_000;

/** @type {Record<string, string>} WebDriver's codes for the keys that are not characters. */
const KEYS = {
  Backspace: "\uE003",
  Tab: "\uE004",
  Enter: "\uE007",
  Control: "\uE009",
  Escape: "\uE00C",
  PageUp: "\uE00E",
  PageDown: "\uE00F",
  ArrowLeft: "\uE012",
  ArrowUp: "\uE013",
  ArrowRight: "\uE014",
  ArrowDown: "\uE015",
  "\n": "\uE007",
};

function findMiniBrowser() {
  const folders = existsSync("/usr/lib") ? readdirSync("/usr/lib") : [];
  return folders
    .flatMap((folder) =>
      ["4.1", "4.0"].map((api) => `/usr/lib/${folder}/webkit2gtk-${api}/MiniBrowser`),
    )
    .find(existsSync);
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {AddressInfo} */ (server.address());
  await once(server.close(), "close");
  return port;
}

/**
 * Starts the screen and the WebDriver server, as one group of processes that ends with this one.
 * @param {number} port
 */
function startServer(port) {
  const screen = ["--auto-servernum", "--server-args=-screen 0 1280x900x24"];
  const group = spawn(
    "xvfb-run",
    [...screen, "dbus-run-session", "WebKitWebDriver", `--port=${port}`],
    {
      detached: true,
      stdio: "ignore",
      env: { ...process.env, NO_AT_BRIDGE: "1", WEBKIT_DISABLE_COMPOSITING_MODE: "1" },
    },
  );
  const stop = () => {
    process.off("exit", stop);
    if (group.pid && group.exitCode === null) process.kill(-group.pid);
  };
  process.on("exit", stop);
  return stop;
}

/**
 * @param {string} method
 * @param {string} url
 * @param {object} [body]
 */
async function call(method, url, body) {
  const signal = AbortSignal.timeout(CALL_TIMEOUT);
  const response = await fetch(url, { method, body: JSON.stringify(body), signal }).catch(
    (error) => {
      throw new Error(
        `WebKit's driver did not answer "${url.split("/").at(-1)}": ${error.message}`,
      );
    },
  );
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
  return value;
}

/** @param {string[]} keys They are held down together. */
function chord(keys) {
  /** @type {(type: string) => (key: string) => object} */
  const action = (type) => (key) => ({ type, value: KEYS[key] ?? key });
  return [...keys.map(action("keyDown")), ...keys.toReversed().map(action("keyUp"))];
}

/** @type {Browser} */
export const webkit = {
  name: "WebKit",
  packages: ["webkit2gtk-driver", "xvfb", "xauth", "dbus-x11"],
  isInstalled: () =>
    ["WebKitWebDriver", "xvfb-run", "xauth", "dbus-run-session"].every((name) => onPath(name)),

  async start() {
    const port = await freePort();
    const stopServer = startServer(port);
    const server = `http://127.0.0.1:${port}`;
    await until("WebKit's driver answers", () => call("GET", `${server}/status`));
    const alwaysMatch = {
      pageLoadStrategy: "none",
      "webkitgtk:browserOptions": { binary: findMiniBrowser(), args: ["--automation"] },
    };
    const { sessionId } = await call("POST", `${server}/session`, {
      capabilities: { alwaysMatch },
    });
    const session = `${server}/session/${sessionId}`;
    /** @type {(type: string, actions: object[]) => Promise<unknown>} */
    const perform = (type, actions) =>
      call("POST", `${session}/actions`, { actions: [{ type, id: type, actions }] });
    const click = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
    return {
      visit: (url) => call("POST", `${session}/url`, { url }),
      evaluate: (expression) =>
        call("POST", `${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
      click: (x, y, count) =>
        perform("pointer", [{ type: "pointerMove", x, y }, ...Array(count).fill(click).flat()]),
      type: (text) =>
        perform(
          "key",
          [...text].flatMap((key) => chord([key])),
        ),
      press: (keys) => perform("key", chord(keys)),
      screenshot: async () => Buffer.from(await call("GET", `${session}/screenshot`), "base64"),
      stop: () => call("DELETE", session).finally(stopServer),
    };
  },
};
