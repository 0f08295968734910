// Follows an engine's walks with talestead-cli, looking for the dice and the seed that give the same pages.
"use strict";

const { execFile } = require("child_process");
const { choiceFor, difference } = require("./difference");

/**
 * @typedef {import("./in-page").Page} Page
 * @typedef {{key: string, answer?: string}} Move
 * @typedef {{seed: number, rolls: number[]}} Luck The dice past those given follow from the seed.
 * @typedef {object} Attempt How far a walk could be followed with one Luck.
 * @property {number} at The page that differs, or the number of pages.
 * @property {?import("./difference").Difference} difference
 * @property {import("./difference").Step[]} steps
 * @property {Move[]} moves
 * @property {number} seed
 * @property {boolean} refused Whether the play stopped short of the step that was asked for.
 * @property {boolean} [chance] Whether the page that differs depends on luck.
 */

const FIRST_SEEDS = 8;
const LATEST_DICE = 16;
const MOST_FACES = 100;
const MOST_TRIES = 500;

const rollsOf = (steps) => steps.flatMap((step) => step.rolls || []);
const lastLine = (text) => text.trim().split("\n").pop();
const firstNumber = (text) => Number((text.match(/-?\d+/) || [NaN])[0]);

/** @returns {string[]} What `play` takes to make these moves. */
function playArguments(moves, { seed, rolls }) {
  return [
    ...moves.map(({ key }) => `--choose=${key}`),
    ...moves.filter(({ answer }) => answer !== undefined).map(({ answer }) => `--answer=${answer}`),
    `--seed=${seed}`,
    ...(rolls.length ? [`--rolls=${rolls.join()}`] : []),
  ];
}

/** @returns {boolean} Whether attempt `a` came nearer to the engine than `b`. */
function nearer(a, b) {
  const merit = ({ at, refused, difference: found }) => {
    const { words, status, missing = [], extra = [] } = found || {};
    return [at, -refused, words ? words.agreed : Infinity, status ? status.agreed : Infinity,
      -missing.length - extra.length];
  };
  const [ours, theirs] = [merit(a), merit(b)];
  const first = ours.findIndex((value, i) => value !== theirs[i]);
  return first >= 0 && ours[first] > theirs[first];
}

class Follower {
  /**
   * @param {string} cli
   * @param {string} file
   * @param {Object<string, string>} keys The key that each action last turned out to be. It is added to.
   * @param {number} deadline
   */
  constructor(cli, file, keys, deadline) {
    Object.assign(this, { cli, file, keys, deadline });
    this.seed = 0;
    /** Differences that no luck was found to mend, each with whether luck changed the page at all. */
    this.hopeless = new Map();
  }

  /** @returns {Promise<object>} The command's JSON, with the end of its standard error as `complaint`. */
  run(command, ...rest) {
    const options = { maxBuffer: 1 << 28, timeout: Math.max(this.deadline - Date.now(), 1) };
    return new Promise((resolve, reject) => {
      execFile(this.cli, [command, this.file, "--json", ...rest], options, (error, output, complaint) => {
        if (error && typeof error.code !== "number")
          reject(new Error(`talestead-cli ${command}: ${error.killed ? "out of time" : error.signal || error.code}`));
        else resolve({ steps: [], problems: [], ...JSON.parse(output || "{}"), complaint: lastLine(complaint) });
      });
    });
  }

  /**
   * Each call of `play` goes on with guessed keys to the end of the walk, so that good guesses make it the only one.
   * @param {Page[]} pages
   * @param {Luck} luck
   * @param {Map<string, ?Move>} agreed Pages that have agreed after the same moves and dice. An {any} changes
   *   nothing but words, so each page may have a seed of its own.
   * @returns {Promise<Attempt>}
   */
  async attempt(pages, luck, agreed) {
    const signature = ({ links, parts, action }) =>
      JSON.stringify([links, parts.length && parts[0].text.slice(0, 40), action.kind, action.index]);
    const moveFor = ({ action }, key) => ({ key, answer: action.kind === "text" ? action.value : undefined });
    const guess = (page) => moveFor(page, this.keys[signature(page)] || String(page.action.index + 1));
    const moves = [];
    let tried = null;
    let played;
    let carried = [];
    let passedOver = null;

    for (const [at, page] of pages.entries()) {
      if (!tried || JSON.stringify(tried.slice(0, moves.length)) !== JSON.stringify(moves)) {
        tried = [...moves, ...pages.slice(at, -1).map(guess)];
        played = await this.run("play", ...playArguments(tried, luck));
      }
      const steps = played.steps.slice(0, moves.length + 1);
      const step = steps[moves.length];
      const stop = (found) => ({ at, difference: found, steps, moves, seed: luck.seed, refused: !step });
      if (!step) return stop({ fault: played.complaint });

      const state = JSON.stringify([at, moves, rollsOf(steps)]);
      if (!agreed.has(state)) {
        const found = difference(page, step, carried);
        const { action } = page;
        // A page that leaves the player nothing to decide may instead open the next.
        if (found && action && (action.kind === "wait" ? !page.links.length
          : page.dialog && action.kind === "link" && page.links.length === 1)) {
          passedOver = passedOver || stop(found);
          carried = [...carried, ...page.parts];
          continue;
        }
        if (found) return passedOver && found.words && !found.words.agreed ? passedOver : stop(found);
        agreed.set(state, action ? moveFor(page, choiceFor(page, step).key) : null);
      }
      [carried, passedOver] = [[], null];
      if (page.action) {
        moves.push(agreed.get(state));
        this.keys[signature(page)] = agreed.get(state).key;
      }
    }
    return { at: pages.length, difference: null, steps: [], moves, seed: luck.seed, refused: false };
  }

  /**
   * Other luck that might mend an attempt, the likeliest first. It is sent the attempt that each led to.
   * @param {Attempt} best
   * @param {() => boolean} varies Whether any luck so far has changed the page.
   * @returns {Generator<Luck, void, Attempt>}
   */
  * otherLuck(best, varies) {
    const rolls = rollsOf(best.steps);
    const withDie = (die, face) => ({ seed: best.seed, rolls: rolls.map((old, i) => (i === die ? face : old)) });
    const dice = [...rolls.keys()].reverse();
    const earlier = rollsOf(best.steps.slice(0, -1));

    // Where two numbers differ, one die is most likely out by as much.
    const parted = best.difference.words || best.difference.status;
    const gap = parted ? firstNumber(parted.engine) - firstNumber(parted.ours) : NaN;
    for (const die of gap ? dice.slice(0, LATEST_DICE) : []) {
      for (const face of [rolls[die] + gap, rolls[die] - gap].filter((value) => value > 0)) yield withDie(die, face);
    }
    for (const kept of earlier.length < rolls.length ? [rolls, earlier] : [rolls]) {
      for (let i = 0; i < FIRST_SEEDS; i++) yield { seed: ++this.seed, rolls: kept };
    }
    // The first dice of a play often make its hero, and tell long after.
    for (const die of new Set([...dice.slice(0, LATEST_DICE), ...dice.slice(-LATEST_DICE)])) {
      for (let face = 1; face <= MOST_FACES; face += face < 20 ? 1 : 5) {
        if (face !== rolls[die] && (yield withDie(die, face)).refused) break;
      }
    }
    for (let i = 0; varies() || (rolls.length && i < 2 * FIRST_SEEDS); i++) {
      // In turn: the same dice, new ones for this step, and new ones from ever further back.
      const back = [0, 1, 1 + Math.floor(i / 3) % best.steps.length][i % 3];
      yield { seed: ++this.seed, rolls: rollsOf(best.steps.slice(0, best.steps.length - back)) };
    }
  }

  /**
   * @param {Page[]} pages
   * @param {boolean} hasChance
   * @returns {Promise<Attempt>} The one that came nearest.
   */
  async follow(pages, hasChance) {
    const agreed = new Map();
    const look = (attempt) => JSON.stringify([attempt.difference, { ...attempt.steps.slice(-1)[0], rolls: null }]);
    let best = await this.attempt(pages, { seed: 0, rolls: [] }, agreed);
    let varies = false;
    let tries = 0;

    while (hasChance && best.difference && best.steps.length && !this.hopeless.has(look(best))) {
      const search = this.otherLuck(best, () => varies);
      let better = null;
      for (let next = search.next(); !better && !next.done && tries++ < MOST_TRIES;) {
        const other = await this.attempt(pages, next.value, agreed);
        varies = varies || (other.at === best.at && !other.refused && look(other) !== look(best));
        if (nearer(other, best)) better = other;
        else next = search.next(other);
      }
      if (!better) this.hopeless.set(look(best), varies);
      else if (better.at > best.at) [varies, tries] = [false, 0];
      best = better || best;
    }
    return { ...best, chance: this.hopeless.get(look(best)) };
  }
}

module.exports = { Follower, playArguments, rollsOf };
