// Plays a Twee export of format 2 in SugarCube, as src/story/play.c does. A choice does all of its work
// before SugarCube is told of it, so showing a passage changes nothing and Back needs no more than it has.
/* global Config, Dice, Engine, State, jQuery, setup */
/* global capital, formatValue, gain, isTooLong, itemAt, joinItems, listNotices, lose, matches */
/* exported beginPlay, borrowPart, presentPlay, presentValues, takeChoice, work */
"use strict";

const CALL_LIMIT = 8;
const DIVERT_LIMIT = 1000;

// Every moment of SugarCube's history has its own copy of these.
const KEPT_REPLIES = 12;

/**
 * @typedef {object} Exchange
 * @property {string} taken The choice's label, and what was typed for it.
 * @property {string} reply As HTML that the browser has written, in which all that was typed is text.
 * @property {Notice[]} notices
 */

/**
 * @typedef {object} TweePlay Kept in $_play. Passages are known by name.
 * @property {number} seed
 * @property {number} steps
 * @property {string} here
 * @property {Map<string, number>} entered
 * @property {Set<string>} left
 * @property {string[]} calls
 * @property {string | null} halt
 * @property {Exchange | null} arrival
 * @property {Exchange[]} stays
 */

/** @typedef {{kind: "go" | "call" | "resume", name: string}} Way */

/**
 * @typedef {object} TweeChoice Each part is markup.
 * @property {boolean} stays
 * @property {string} changes
 * @property {string} reply
 * @property {string} onward
 */

/** What the macros are being run for. */
const work = {
  /** @type {{part: string, output: Node | null} | null} The only part that is wanted, if only one is. */
  wanted: null,
  /** @type {Way | null} */
  way: null,
  /** @type {object | null} The variables as they were when one would have grown too long. */
  lastSound: null,
  isReplying: false,
};

/** @returns {TweePlay} */
function presentPlay() {
  return State.variables._play;
}

/** @returns {Value[]} */
function presentValues() {
  return setup.story.slots.map((slot) => State.variables[slot]);
}

/**
 * @param {string} passage
 * @param {string} part
 * @param {Node | null} output Null for a part that shows nothing.
 */
function borrowPart(passage, part, output) {
  const outer = work.wanted;

  work.wanted = { part, output };
  try {
    jQuery.wikiPassage(passage);
  } finally {
    work.wanted = outer;
  }
}

/**
 * Runs markup that may change variables and name a way on. Nothing after a halt counts.
 * @param {() => void} run
 * @returns {Way | null}
 */
function findWay(run) {
  work.way = null;
  if (!presentPlay().halt) run();
  Object.assign(State.variables, work.lastSound);
  work.lastSound = null;
  return presentPlay().halt ? null : work.way;
}

/**
 * Goes on along diverts to the passage that is shown.
 * @param {string} name
 */
function enterPassage(name) {
  const play = presentPlay();

  play.here = name;
  for (let diverts = 0; ; diverts++) {
    play.entered.set(play.here, (play.entered.get(play.here) || 0) + 1);

    const way = findWay(() => borrowPart(play.here, "enter", null));
    if (way && diverts === DIVERT_LIMIT) play.halt = setup.story.words.divertCircle;
    if (!way || play.halt) return;

    play.left.add(play.here);
    play.here = way.name;
  }
}

/** @param {Way} way */
function followWay({ kind, name }) {
  const play = presentPlay();

  play.left.add(play.here);
  if (kind === "call" && play.calls.length === CALL_LIMIT) play.halt = setup.story.words.deepCalls;
  else if (kind === "call") play.calls.push(play.here);

  if (kind === "resume") play.here = play.calls.pop() || play.here;
  else if (!play.halt) enterPassage(name);
}

/** @param {number} seed For {any}. */
function beginPlay(seed) {
  State.variables._play = {
    seed, steps: 0, here: "", entered: new Map(), left: new Set(), calls: [], halt: null, arrival: null, stays: [],
  };
  enterPassage(Config.passages.start);
  Config.passages.start = presentPlay().here;
}

/** @param {string} markup */
function writeReply(markup) {
  const reply = jQuery(document.createElement("div"));

  work.isReplying = true;
  if (!presentPlay().halt) reply.wiki(markup);
  work.isReplying = false;
  return reply.html();
}

/**
 * @param {TweeChoice} choice
 * @param {string} taken
 * @param {{variable: number, value: Value} | null} typed
 */
function takeChoice(choice, taken, typed) {
  const play = presentPlay();
  const before = presentValues();

  play.steps++;
  if (typed) State.variables[setup.story.slots[typed.variable]] = typed.value;
  if (!choice.stays) play.left.add(play.here);
  findWay(() => jQuery.wiki(choice.changes));

  const reply = writeReply(choice.reply);
  const way = findWay(() => borrowPart(setup.story.everywhere, "divert", null)) ||
    findWay(() => jQuery.wiki(choice.onward));
  if (way) followWay(way);

  const answer = typed && { variable: typed.variable, text: formatValue(typed.value) };
  const exchange = { taken, reply, notices: listNotices(setup.story, before, presentValues(), answer) };
  if (way || play.halt) Object.assign(play, { arrival: exchange, stays: [] });
  else play.stays = [...play.stays, exchange].slice(-KEPT_REPLIES);
  Engine.play(play.here);
}

// For expressions. The operators are named in src/story/operators.c.
Object.assign(setup, {
  capital, gain, lose, matches, item: itemAt, join: joinItems,
  has: (/** @type {string} */ item, /** @type {string[]} */ list) => list.includes(item),
  hasLeft: (/** @type {string} */ name) => presentPlay().left.has(name),
  visits: (name = presentPlay().here) => presentPlay().entered.get(name) || 0,
  calls: () => presentPlay().calls.length,

  /**
   * @param {number} salt
   * @param {number} faces
   */
  luck(salt, faces) {
    const { seed, here, entered, steps } = presentPlay();
    const luck = Dice.luckOfVisit(seed, here, entered.get(here) || 0);
    return Dice.pick(work.isReplying ? Dice.scramble(luck + steps) : luck, salt, faces);
  },

  /**
   * The value to give a variable: this one, unless it is too long, which halts the play.
   * @param {string} name
   * @param {Value} value
   */
  fit(name, value) {
    if (!isTooLong(value)) return value;

    const { variables, slots } = setup.story;
    work.lastSound = work.lastSound || { ...State.variables };
    presentPlay().halt = presentPlay().halt || variables[slots.indexOf(name)].tooLong || null;
    return State.variables[name];
  },
});
