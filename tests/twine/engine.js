// Walks published stories in their own engines, in Chromium, and keeps the walks.
"use strict";

const crypto = require("crypto");
const fs = require("fs");
const path = require("path");
const instrument = require("./in-page");

// The story is handed to the browser under this address. No request leaves it.
const ADDRESS = "http://story.invalid/";

function findChromium() {
  const found = process.env.CHROMIUM || process.env.PATH.split(path.delimiter)
    .flatMap((folder) => ["chromium", "chromium-browser"].map((name) => path.join(folder, name))).find(fs.existsSync);
  if (!found) throw new Error("There is no chromium on the PATH. Set CHROMIUM to the browser.");
  return found;
}

class Engines {
  /** @param {{work: string, walks: number, steps: number}} settings */
  constructor(settings) {
    this.settings = settings;
    this.browser = null;
  }

  launch() {
    const { chromium } = require(require.resolve("playwright-core", { paths: [this.settings.work] }));
    return chromium.launch({
      executablePath: findChromium(),
      args: ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic",
        "--host-resolver-rules=MAP * ~NOTFOUND", "--disable-gpu", "--blink-settings=imagesEnabled=false"],
    });
  }

  /**
   * @param {import("./story").Story} story
   * @returns {string} A file name that changes with all that the story's walks depend on.
   */
  cacheFile(story) {
    const { work, walks, steps } = this.settings;
    const key = JSON.stringify([story.html, story.answers(), walks, steps, String(instrument)]);
    return path.join(work, "walks", crypto.createHash("sha256").update(key).digest("hex"));
  }

  /**
   * @param {import("./story").Story} story
   * @param {number} deadline
   * @returns {Promise<import("./in-page").Page[][]>}
   */
  async walk(story, deadline) {
    const file = this.cacheFile(story);
    if (fs.existsSync(file)) return JSON.parse(fs.readFileSync(file, "utf8"));

    this.browser = this.browser || this.launch();
    const context = await (await this.browser).newContext({ offline: true, serviceWorkers: "block" });
    const limit = setTimeout(() => context.close({ reason: "the engine ran out of time" }), deadline - Date.now());
    const walks = [];
    try {
      await context.route(() => true, (route) => (route.request().url().startsWith(`${ADDRESS}?`)
        ? route.fulfill({ body: story.html, contentType: "text/html; charset=utf-8" }) : route.abort()));
      await context.addInitScript(
        `if (window === top) (${instrument})(Number(location.search.slice(1)), ${JSON.stringify(story.answers())})`);
      const page = await context.newPage();
      for (let seed = 1; seed <= this.settings.walks; seed++) {
        await page.goto(`${ADDRESS}?${seed}`, { timeout: 0 });
        walks.push(await page.evaluate(`walk(${this.settings.steps})`));
      }
    } finally {
      clearTimeout(limit);
      await context.close();
    }
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(`${file}.${process.pid}`, JSON.stringify(walks));
    fs.renameSync(`${file}.${process.pid}`, file);
    return walks;
  }

  async close() {
    if (this.browser) await (await this.browser).close();
  }
}

module.exports = { Engines };
