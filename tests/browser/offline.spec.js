import { once } from "node:events";
import { appendFileSync, cpSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import sirv from "sirv";
import { writeRelease } from "../../scripts/release.js";
import { test as base, expect } from "./support.js";

const FOLDER = "/course/wumpus/";

const test = base.extend({
  /** A static host with a copy of the game under a sub-path. Like many, it redirects index.html. */
  host: async ({ context: _ }, use, { outputDir }) => {
    const site = join(outputDir, FOLDER);
    cpSync("www", site, { recursive: true });
    const files = sirv(outputDir, { dev: true });
    const server = createServer((request, response) => host.answer(request, response));
    await once(server.listen(0, "127.0.0.1"), "listening");
    const host = {
      url: `http://127.0.0.1:${server.address().port}${FOLDER}`,
      answer(request, response) {
        if (request.url !== `${FOLDER}index.html`) return files(request, response);
        response.writeHead(308, { location: FOLDER }).end();
      },
      release(number) {
        appendFileSync(join(site, "pkg/app.js"), `\n;globalThis.release = ${number};`);
        writeRelease(site);
      },
      stop() {
        server.close();
        server.closeAllConnections();
      },
    };
    host.release(1);
    await use(host);
    host.stop();
  },
});

test.use({ serviceWorkers: "allow" });

async function visit(page, url) {
  await page.goto("about:blank");
  await page.goto(url);
  await expect(page.locator("#score")).toBeVisible();
}

async function install(page, url) {
  await visit(page, url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
}

const releaseOf = (page) => page.evaluate(() => globalThis.release);
const updateButton = (page) => page.getByRole("button", { name: /update|reload/i });

test("it opens again behind a redirect, and with no server at all", async ({ page, host }) => {
  await install(page, host.url);
  await visit(page, host.url);
  host.stop();
  await visit(page, `${host.url}index.html`);
  await visit(page, `${host.url}#preset=book-proof&square=1,3`);
  await expect(page.getByText("The wumpus is in [1,3]").first()).toBeVisible();
  await page.goto(`${host.url}#puzzle=2027-03-14`);
  await expect(page.getByText("3 wumpuses")).toBeVisible();
});

test("the copy holds what the page loads, and none of the sources", async ({ page, host }) => {
  await install(page, host.url);
  const urls = await page.evaluate(async () => {
    const [name] = await caches.keys();
    return (await (await caches.open(name)).keys()).map(({ url }) => url);
  });
  const paths = urls.map((url) => url.slice(host.url.length));
  const linked = readFileSync("www/index.html", "utf8").matchAll(/(?:src|href)="([\w/-]+\.\w+)"/g);
  expect(paths).toEqual(expect.arrayContaining([...linked].map(([, path]) => path)));
  const outsidePkg = paths.filter((path) => !path.startsWith("pkg/"));
  expect(outsidePkg.filter((path) => /\.(js|css)$/.test(path))).toEqual(["api.js"]);
});

test("an update waits to be asked, and then takes over every tab", async ({
  page,
  context,
  host,
}) => {
  await install(page, `${host.url}#preset=book`);
  await expect(updateButton(page)).toBeHidden();
  host.release(2);
  const other = await context.newPage();
  await visit(other, `${host.url}#preset=book`);
  await expect(updateButton(other)).toBeVisible();
  await expect(updateButton(page)).toBeVisible();
  expect([await releaseOf(page), await releaseOf(other)]).toEqual([1, 1]);
  await updateButton(other).click();
  for (const tab of [page, other]) await tab.waitForFunction(() => globalThis.release === 2);
  await expect.poll(() => page.evaluate(async () => (await caches.keys()).length)).toBe(1);
});

for (const [kind, status] of [
  ["answers every path", 200],
  ["lacks the game's files", 404],
]) {
  test(`it gives up its port to a program that ${kind}`, async ({ page, host }) => {
    await install(page, host.url);
    host.answer = ({ url }, response) => {
      if (url.endsWith("pkg/app.js")) {
        response.writeHead(200, { "content-type": "text/javascript" });
        return response.end("document.body.append('Another program')");
      }
      response.writeHead(url === FOLDER ? 200 : status, { "content-type": "text/html" });
      response.end('<link rel="icon" href="data:,"><body><script src="pkg/app.js"></script>');
    };
    await page.goto("about:blank");
    await page.goto(host.url);
    await expect(page.locator("body")).toHaveText("Another program");
    const left = await page.evaluate(async () => [
      ...(await navigator.serviceWorker.getRegistrations()).map(({ scope }) => scope),
      ...(await caches.keys()),
    ]);
    expect(left).toEqual([]);
  });
}
