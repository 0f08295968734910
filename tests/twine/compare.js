#!/usr/bin/env node
// Plays Twine 2 stories in their own engines and in Talestead, and compares each page. See docs/importing.md.
"use strict";

const fs = require("fs");
const path = require("path");
const { parseArgs } = require("util");
const { Engines } = require("./engine");
const { Follower, playArguments, rollsOf } = require("./follower");
const { Story, formatOf, formatOfTwee, publish } = require("./story");

const BUILD = path.join(__dirname, "../../build");
const USAGE = `Usage: compare.js [OPTION...] FOLDER|STORY.html|STORY.twee...
  --cli FILE     The talestead-cli to try (build/src/talestead-cli)
  --work FOLDER  Has playwright-core installed, and keeps the engines' walks (build/twine)
  --engine FILE  A published story, or a folder of them, whose engine plays Twee; may be repeated
  --open FILE    What Talestead plays instead, such as the story that the Twee was exported from
  --walks N      Walks in each story (8)
  --steps N      Pages in each walk (30)
  --seconds N    The time limit for a story in its engine, and again in Talestead (180)
  --all          Show the first difference of every walk, not only of the worst
  --pages        Show the engine's pages in the worst walk
The status is 1 if a story differs silently or could not be played.`;
const OPTIONS = {
  cli: { type: "string", default: path.join(BUILD, "src/talestead-cli") },
  work: { type: "string", default: path.join(BUILD, "twine") },
  engine: { type: "string", multiple: true, default: [] },
  open: { type: "string" },
  walks: { type: "string", default: "8" },
  steps: { type: "string", default: "30" },
  seconds: { type: "string", default: "180" },
  all: { type: "boolean" },
  pages: { type: "boolean" },
};
const AT_ONCE = 2;
// From best to worst. A story has the verdict of its worst walk.
const VERDICTS =
  ["same", "chance", "differs, warned here", "differs, warned earlier", "differs SILENTLY", "NOT PLAYED"];
const [SAME, CHANCE, WARNED_HERE, WARNED_EARLIER, SILENT, NOT_PLAYED] = VERDICTS.keys();

const read = (file) => fs.readFileSync(file, "utf8");
const isTwee = (file) => /\.(twee|tw)$/i.test(file);
const quote = (word) => (/^[\w=,./-]+$/.test(word) ? word : `'${word.replace(/'/g, "'\\''")}'`);

/** @returns {string[]} The files named, and the stories in the folders named. */
function storiesIn(names) {
  const inFolder = (folder) => fs.readdirSync(folder).filter((file) => /\.(html?|twee|tw)$/i.test(file)).sort()
    .map((file) => path.join(folder, file));
  return names.flatMap((name) => (fs.statSync(name).isDirectory() ? inFolder(name) : [name]));
}

/** @returns {Story} */
function open(file, engines) {
  const text = read(file);
  if (!isTwee(file)) {
    if (!formatOf(text)) throw new Error("it is no published Twine 2 story");
    return new Story(text);
  }
  const format = formatOfTwee(text);
  const engine = engines.find((other) => !isTwee(other) && formatOf(read(other)) === format);
  if (!engine) throw new Error(`name a story published with ${format}, with --engine`);
  return new Story(publish(text, read(engine)));
}

/** @param {import("./follower").Attempt} attempt */
function verdictOf(attempt, story, warnings) {
  if (!attempt.difference) return SAME;
  if (attempt.chance) return CHANCE;
  const route = attempt.steps.map((step) => step.node);
  const behind = story.behind(route);
  if (warnings.some(({ node }) => node === route[route.length - 1])) return WARNED_HERE;
  // A story's own script belongs to no passage, and runs before them all.
  return warnings.some(({ node }) => (node === null ? story.hasScript : behind.has(node))) ? WARNED_EARLIER : SILENT;
}

/** @returns {string[]} */
function describeDifference({ attempt, pages, verdict }, file) {
  const { words, status, missing, extra, fault } = attempt.difference;
  const parted = (what, { after, engine, ours }) =>
    [`${what} after “${after}”`, `  engine: “${engine}”`, `  ours:   “${ours}”`];
  const { error, dialog } = pages[attempt.at];
  const replay = playArguments(attempt.moves, { seed: attempt.seed, rolls: rollsOf(attempt.steps) });
  return [
    `in “${attempt.steps.map((step) => step.node).pop()}”, page ${attempt.at + 1}${dialog ? ", a dialog" : ""}: ` +
      VERDICTS[verdict],
    ...(words ? parted("words", words) : []),
    ...(status ? parted("status", status) : []),
    missing && `missing links: ${JSON.stringify(missing.slice(0, 6))}`,
    extra && `extra links: ${JSON.stringify(extra.slice(0, 6))}`,
    fault,
    error && `engine error: ${error.replace(/\s+/g, " ")}`,
    `play ${[file, ...replay].map(quote).join(" ")}`,
  ].filter(Boolean).map((line, i) => (i ? "      " : "    ") + line);
}

/** @param {import("./in-page").Page} page */
function describePage({ parts, links, caption, dialog, error, action }) {
  const join = (list) => list.map((part) => part.text).join(" ").replace(/\s+/g, " ").trim();
  const did = action && (action.kind === "link" ? links[action.index] : `(${action.kind}) ${action.value || ""}`);
  return ["    |", dialog && "(dialog)", join(parts), `{${links.join(", ")}}`, caption && `(caption: ${join(caption)})`,
    error && `(error: ${error})`, action && `>> ${did}`].filter(Boolean).join(" ");
}

/** @returns {Promise<{verdict: number, hasScript: boolean, lines: string[]}>} */
async function compare(file, engines, settings) {
  const deadline = () => Date.now() + settings.seconds * 1000;
  let story = null;
  const result = (verdict, remark, lines) => {
    const hasScript = story !== null && story.hasScript;
    const heading = `${VERDICTS[verdict].padEnd(24)}${hasScript ? "own JS" : "no JS "}  ${path.basename(file)}`;
    return { verdict, hasScript, lines: [`${heading} (${remark})`, ...lines] };
  };

  try {
    story = open(file, settings.engine);
    const walks = await engines.walk(story, deadline());
    const keysFile = `${engines.cacheFile(story)}.keys`;
    const keys = fs.existsSync(keysFile) ? JSON.parse(read(keysFile)) : {};
    const follower = new Follower(settings.cli, settings.open || file, keys, deadline());
    const followed = [];
    for (const pages of walks) followed.push({ pages, attempt: await follower.follow(pages, story.hasChance) });
    fs.writeFileSync(`${keysFile}.${process.pid}`, JSON.stringify(keys));
    fs.renameSync(`${keysFile}.${process.pid}`, keysFile);

    const differing = followed.filter(({ attempt }) => attempt.difference);
    const { problems } = differing.length ? await follower.run("check", "--max-states=1") : { problems: [] };
    const warnings = problems.filter((problem) => problem.code === "unsupported");
    followed.forEach((walk) => (walk.verdict = verdictOf(walk.attempt, story, warnings)));
    differing.sort((a, b) => b.verdict - a.verdict || a.attempt.at - b.attempt.at);

    const worst = differing[0] || followed[0];
    const distinct = new Map(differing.map((walk) => [JSON.stringify(walk.attempt.difference), walk]));
    const pageCount = followed.reduce((sum, { attempt }) => sum + attempt.at, 0);
    return result(worst.verdict, `${walks.length - differing.length}/${walks.length} walks, ${pageCount} pages agree`, [
      ...(settings.all ? [...distinct.values()] : differing.slice(0, 1))
        .flatMap((walk) => describeDifference(walk, follower.file)),
      ...(settings.pages ? worst.pages.map(describePage) : []),
    ]);
  } catch (error) {
    return result(NOT_PLAYED, error.message.split("\n")[0], []);
  }
}

function printTotals(results) {
  for (const [hasScript, kind] of [[false, "no JavaScript of their own"], [true, "their own JavaScript"]]) {
    const group = results.filter((result) => result.hasScript === hasScript);
    const count = (verdict) => group.filter((result) => result.verdict === verdict).length;
    const others = VERDICTS.map((name, verdict) => `; ${name}: ${count(verdict)}`).filter((_, i) => i && count(i));
    if (group.length)
      console.log(`With ${kind}: ${count(SAME)} of ${group.length} the same on every walk${others.join("")}`);
  }
}

async function main() {
  const { values, positionals } = parseArgs({ options: OPTIONS, allowPositionals: true });
  const [walks, steps, seconds] = [values.walks, values.steps, values.seconds].map(Number);
  const files = storiesIn(positionals);
  if (!files.length || !(walks >= 1 && steps >= 1 && seconds > 0)) throw new Error(USAGE);
  const settings = { ...values, walks, steps, seconds, work: path.resolve(values.work),
    engine: [...storiesIn(values.engine), ...files] };

  const engines = new Engines(settings);
  const results = [];
  const waiting = files.entries();
  let printed = 0;
  await Promise.all(Array.from({ length: AT_ONCE }, async () => {
    for (const [i, file] of waiting) {
      results[i] = await compare(file, engines, settings);
      while (results[printed]) console.log(results[printed++].lines.join("\n"));
    }
  }));
  await engines.close();
  printTotals(results);
  process.exitCode = results.some(({ verdict }) => verdict >= SILENT) ? 1 : 0;
}

main().catch((error) => {
  console.error(error.message);
  process.exitCode = 2;
});
