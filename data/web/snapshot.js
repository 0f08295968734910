// All that a play remembers at one moment, by name, so that it fits any version of the story. As in
// src/story/snapshot.c.
/* exported findLikeliest, findPassage, leapTo, nameOption, takeSnapshot */
"use strict";

/**
 * @typedef {{key: string, wording?: number, effects?: number}} OptionName All that tells one from its neighbours.
 * @typedef {object} Snapshot
 * @property {[string, Value][]} values
 * @property {string[]} visited
 * @property {[string, number][]} visits
 * @property {[string | null, OptionName][]} spent Once-only options, by their passage or null for the story's.
 * @property {string[]} calls
 * @property {string[]} diverts Where each of the story's that has fired led.
 */

/** @type {WeakMap<Story, Map<string, Passage>>} */
const passagesById = new WeakMap();

/**
 * @param {Story} story
 * @param {string} id
 */
function findPassage(story, id) {
  const byName = passagesById.get(story) || new Map(story.passages.map((passage) => [passage.id, passage]));

  passagesById.set(story, byName);
  return byName.get(id);
}

/**
 * @param {StoryOption} option
 * @returns {OptionName}
 */
function nameOption({ key, wording, effects }) {
  return { key, wording, effects };
}

/**
 * None that has neither the label nor the effects. Keys count least, because they shift whenever an option is
 * inserted.
 * @param {OptionName} name
 * @param {StoryOption[]} options
 */
function findLikeliest(name, options) {
  const scores = options.map(({ key, wording, effects }) => {
    const score = 4 * Number(wording === name.wording) + 2 * Number(effects === name.effects);
    return score > 0 ? score + Number(key === name.key) : 0;
  });
  const best = Math.max(0, ...scores);
  return best > 0 ? options[scores.indexOf(best)] : undefined;
}

/**
 * The story's own diverts, each with the mark that keeps it from firing twice.
 * @param {Story} story
 */
function listDiverts({ everywhere, passages }) {
  return (everywhere.diverts || []).flatMap((branch) => (branch.set || []).flatMap((assignment) => (
    "mark" in assignment && "target" in branch ? [{ id: passages[branch.target].id, mark: assignment.mark }] : [])));
}

/**
 * @param {Play} play
 * @returns {Snapshot}
 */
function takeSnapshot(play) {
  const { story, now } = play;
  /** @param {string} kind */
  const counted = (kind) => [...play.marks].flatMap(([mark, count]) => (
    count > 0 && `${mark}`.startsWith(kind) ? [/** @type {[string, number]} */ ([`${mark}`.slice(kind.length), count])]
      : []));
  /** @param {string | null} id */
  const spentIn = (id) => ((id !== null && findPassage(story, id)) || story.everywhere).options
    .filter(({ once }) => once && play.count(once) > 0)
    .map((option) => /** @type {[string | null, OptionName]} */ ([id, nameOption(option)]));
  const entered = counted("entered ");

  return {
    values: story.variables.map(({ name }, i) => [name, now.values[i]]),
    visited: counted("left ").map(([id]) => id),
    visits: entered.filter(([, count]) => count > 1),
    spent: [null, ...entered.map(([id]) => id)].flatMap(spentIn),
    calls: now.calls.map(({ id }) => id),
    diverts: listDiverts(story).filter(({ mark }) => play.count(mark) > 0).map(({ id }) => id),
  };
}

/**
 * One that the snapshot lacks, or has with another type, has its starting value.
 * @param {Story} story
 * @param {Snapshot} snapshot
 */
function restoreValues({ variables }, snapshot) {
  const saved = new Map(snapshot.values);

  return variables.map(({ name, value: start, range }) => {
    const value = saved.get(name);

    if (value === undefined || typeof value !== typeof start) return start;
    return range && typeof value === "number" ? Math.max(range.low, Math.min(range.high, value)) : value;
  });
}

/**
 * @param {Story} story
 * @param {Snapshot} snapshot
 * @param {Passage} passage
 */
function restoreMarks(story, { visited, visits, spent, diverts }, passage) {
  /** @type {Map<Mark, number>} */
  const marks = new Map([["entered " + passage.id, 1]]);

  for (const id of visited) {
    if (findPassage(story, id)) marks.set("left " + id, 1).set("entered " + id, 1);
  }
  for (const [id, count] of visits) {
    if (findPassage(story, id)) marks.set("entered " + id, count);
  }
  for (const [id, name] of spent) {
    const owner = id === null ? story.everywhere : findPassage(story, id);
    const option = owner && findLikeliest(name, owner.options.filter(({ once }) => once));
    if (option && option.once) marks.set(option.once, 1);
  }
  // Of several that lead to one place, it takes them to have fired in order.
  for (const target of diverts) {
    const divert = listDiverts(story).find(({ id, mark }) => id === target && !marks.has(mark));
    if (divert) marks.set(divert.mark, 1);
  }
  return marks;
}

/**
 * @param {Play} play
 * @param {string} id
 * @param {Snapshot} snapshot
 * @returns {boolean} False if that passage has gone, or is never shown.
 */
function leapTo(play, id, snapshot) {
  const { story } = play;
  const passage = findPassage(story, id);
  if (!passage || (passage.diverts || []).some((divert) => !divert.if)) return false;

  const calls = snapshot.calls.flatMap((caller) => findPassage(story, caller) || []);
  play.leap({ passage, values: restoreValues(story, snapshot), calls }, restoreMarks(story, snapshot, passage));
  return true;
}
