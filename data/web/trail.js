// A play written down apart from its story, so that it can be replayed against another version. As in
// src/story/trail.c, to which the cases in tests/fixtures/saves hold it.
/* global Play, findLikeliest, findPassage, leapTo, nameOption, takeSnapshot */
/* exported recordTrail, replayTrail */
"use strict";

/**
 * @typedef {object} Step
 * @property {string} id Of the passage that it arrives at.
 * @property {number} [likeness] That passage's.
 * @property {OptionName} [option] The start and a leap have none.
 * @property {string} [answer]
 * @property {number[]} [rolls]
 * @property {Snapshot} [snapshot] Of the last step and of each leap.
 */

/** @typedef {{seed: number, steps: Step[]}} Trail The start is its first step. */

/**
 * @param {Play} play
 * @returns {Trail}
 */
function recordTrail(play) {
  const past = play.copy();
  const steps = [];

  do {
    const { passage: { id, likeness }, taken, answer, rolls, leap } = past.now;
    steps.push({
      id,
      likeness,
      option: taken ? nameOption(taken.option) : undefined,
      answer: answer ? answer.text : undefined,
      rolls: rolls.length > 0 ? rolls : undefined,
      snapshot: leap || steps.length === 0 ? takeSnapshot(past) : undefined,
    });
  } while (past.back());
  return { seed: play.seed, steps: steps.reverse() };
}

/**
 * The same id, or else the same text in a passage whose old id has gone.
 * @param {Step} step
 * @param {Story} story
 * @param {Passage} passage
 */
function isPlace({ id, likeness }, story, passage) {
  return findPassage(story, id) ? passage.id === id : Boolean(likeness) && passage.likeness === likeness;
}

/**
 * @param {Step} step
 * @param {Play} play
 * @param {StoryOption} option
 */
function mayLeadTo(step, play, option) {
  const { story, now } = play;

  return play.branchesOf(option).some((branch) => {
    if (branch.kind === "return") return true;
    if (branch.kind === "stay") return isPlace(step, story, now.passage);

    const target = story.passages[branch.target];
    return isPlace(step, story, target) || target.diverts !== undefined;
  });
}

/**
 * Of the options that may lead to the same place, takes the one most like that which was taken. If that one will
 * not do, no other is put in its stead.
 * @param {Step} step
 * @param {Play} play
 */
function repeatStep(step, play) {
  if (!step.option) return step.snapshot !== undefined && leapTo(play, step.id, step.snapshot);

  const best = findLikeliest(step.option,
    play.options.filter((option) => !option.fault && mayLeadTo(step, play, option)));
  if (!best || !play.choose(best.key, step.answer, step.rolls)) return false;
  if (isPlace(step, play.story, play.now.passage)) return true;

  play.back();
  return false;
}

/**
 * @param {Trail} trail
 * @param {Story} story
 * @returns {{play: Play, result: "whole" | "leapt" | "fell back"}} It leaps if some choice no longer holds but
 *   the place itself is still there. Otherwise it falls back to the last place that holds.
 */
function replayTrail({ seed, steps }, story) {
  const [first, ...rest] = steps;
  const last = steps[steps.length - 1];
  const play = new Play(story, seed, first.rolls);

  if (rest.length === 0 || (isPlace(first, story, play.now.passage) && rest.every((step) => repeatStep(step, play)))) {
    return { play, result: "whole" };
  }
  return { play, result: last.snapshot && leapTo(play, last.id, last.snapshot) ? "leapt" : "fell back" };
}
