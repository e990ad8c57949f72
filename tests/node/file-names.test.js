import assert from "node:assert/strict";
import { test } from "node:test";
import { namedFiles } from "../../www/arena/file-names.js";

const names = (...paths) =>
  namedFiles(
    paths.map((path) => ({
      name: path.split("/").at(-1),
      webkitRelativePath: path.includes("/") ? path : "",
    })),
  ).map(({ name }) => name);

test("a file is named by its path, less the folders that all are in", () => {
  assert.deepEqual(names("all/x/10.txt", "all/x/9.txt"), ["9.txt", "10.txt"]);
  assert.deepEqual(names("all/bob/a.txt", "all/ann/a.txt"), ["ann/a.txt", "bob/a.txt"]);
  assert.deepEqual(names("ann/a.txt", "a.txt"), ["a.txt", "ann/a.txt"]);
});

test("files with one name and no path are numbered", () => {
  assert.deepEqual(names("a.txt", "a.txt", "a.txt"), ["a.txt", "a.txt (2)", "a.txt (3)"]);
});

test("hidden files are left out, and so are those in hidden folders", () => {
  assert.deepEqual(names("all/.git/HEAD", "all/.DS_Store", "all/a.txt"), ["a.txt"]);
  assert.deepEqual(names(".DS_Store"), []);
});
