// The comparison's verdicts, on pages written here in place of an engine's. Argument: talestead-cli.
"use strict";

const assert = require("assert");
const fs = require("fs");
const os = require("os");
const path = require("path");
const test = require("node:test");
const { Follower } = require("./follower");

/** @returns {import("./in-page").Page} */
function page(text, links = [], action = undefined, more = {}) {
  const parts = [{ text, optional: false }, ...links.map((label) => ({ text: label, optional: true }))];
  return { parts, links, unused: [], action, ...more };
}

const FIRST = { kind: "link", index: 0 };

/** @returns {Promise<import("./follower").Attempt>} */
async function follow(story, ...pages) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "talestead-"));
  try {
    const file = path.join(folder, "story.tale");
    fs.writeFileSync(file, JSON.stringify({ talestead: 2, ...story }));
    return await new Follower(process.argv[2], file, {}, Date.now() + 60000).follow(pages, true);
  } finally {
    fs.rmSync(folder, { recursive: true });
  }
}

test("other words, links and captions are differences", async () => {
  const story = { status: "3 coins", game: {
    0: { textbody: "A red door.", options: [{ text: "Knock", nextnode: 0 }] },
  } };
  const { difference, chance } = await follow(story,
    page("A blue door.", ["Run"], FIRST, { caption: [{ text: "-3 coins", optional: false }] }));
  assert.deepStrictEqual(difference, {
    words: { agreed: 1, after: "A ", engine: "blue door. Run", ours: "red door." },
    status: { agreed: 0, after: "", engine: "-3 coins", ours: "3 coins" },
    missing: ["Run"],
    extra: ["Knock"],
  });
  assert.strictEqual(chance, false);
});

test("prompts, check boxes and replies are followed", async () => {
  const story = { variables: { name: "", hat: false }, game: {
    0: { textbody: "Name?", options: { n: { text: "OK", ask: "name", reply: "Boo!", nextnode: 1 } } },
    1: { textbody: "{name}", options: { h: { text: "{if hat}☑{else}☐{end} Hat", set: "hat = not hat" } } },
  } };
  const { difference, moves } = await follow(story,
    page("Name?", ["OK"], { kind: "text", index: 0, value: "Ann" }, { dialog: true }),
    { ...page("Boo!", [], FIRST, { dialog: true }), links: ["OK"] },
    page("Ann", [], { kind: "check", index: 0, value: "☐" }),
    page("Ann", [], { kind: "check", index: 0, value: "☐" }));
  assert.deepStrictEqual(moves, [{ key: "n", answer: "Ann" }, { key: "h", answer: undefined }]);
  assert.strictEqual(difference.fault, "no choice for check 1 (☐)");
});

test("dice are found, also those rolled pages before, and never assumed", async () => {
  const story = { variables: { gold: 0, luck: 0 }, game: {
    0: { set: "gold = d1000; luck = d20", textbody: "{gold} {any a|b}", options: [{ text: "On", nextnode: 1 }] },
    1: { textbody: "{if luck == 17}Lucky{else}Poor{end}" },
  } };
  assert.strictEqual((await follow(story, page("731 b", ["On"], FIRST), page("Lucky"))).difference, null);
  const { at, chance } = await follow(story, page("731 b", ["On"], FIRST), page("Rich"));
  assert.deepStrictEqual({ at, chance }, { at: 1, chance: true });
});
