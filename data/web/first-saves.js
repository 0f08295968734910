// Reads the places that the first release's pages saved: a seed and a route, under the page's path and title.
/* global Play, attempt, listStored, makeScene */
/* exported findFirstSave */
"use strict";

const FIRST_PREFIX = "talestead:";

/**
 * @typedef {object} FirstSave
 * @property {Stored} stored
 * @property {Play} play As far as its route still holds.
 * @property {boolean} isWhole
 */

/**
 * Such a step names no dice and no effects, so it is known by its label, by where it leads, and last by its key.
 * @param {Play} play
 * @param {any[]} step The key, the id of the passage that it led to, and perhaps the label and what was typed.
 */
function repeatFirstStep(play, [key, id, label, typed]) {
  const { passages } = play.story;
  const leading = play.options.filter(({ branches }) => branches
    .some((branch) => "target" in branch && passages[branch.target].id === id));
  const alike = makeScene(play).choices.filter((choice) => choice.label.text === label).map(({ option }) => option);
  const ways = [alike.find((option) => option.key === key), ...alike, leading.length === 1 ? leading[0] : undefined,
    play.options.find((option) => option.key === key)];

  return ways.some((way) => way && play.choose(way.key, typeof typed === "string" ? typed : undefined) &&
    (play.now.passage.id === id || !play.back()));
}

/**
 * These have no fingerprint. An untitled story's, which is under its file's name, counts only if its route begins
 * as this story does, and one under another title only if all its route holds.
 * @param {Story} story
 * @param {number | null} fixedSeed
 * @returns {FirstSave | undefined}
 */
function findFirstSave(story, fixedSeed) {
  const found = [...listStored(FIRST_PREFIX), Object(history.state)].flatMap((stored) => attempt(() => {
    const [path, title, seed] = JSON.parse(stored.name.slice(FIRST_PREFIX.length));
    if (path !== location.pathname || seed !== fixedSeed || !Number.isSafeInteger(stored.seed)) return [];

    const play = new Play(story, stored.seed);
    const isWhole = stored.route.every((/** @type {any[]} */ step) => repeatFirstStep(play, step));
    const hasBegun = play.moments.length > 1;
    const isOwn = story.isUntitled && title.startsWith(story.title + ".") ? isWhole || hasBegun
      : title === story.title || (isWhole && hasBegun);
    return isOwn ? [{ stored, play, isWhole }] : [];
  }) || []);

  return found.sort((a, b) => b.stored.time - a.stored.time)[0];
}
