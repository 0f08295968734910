// What the player is shown at the present moment of a play, as in src/story/scene.c.
/* global PromptReader, holds, isBlank, plainText, renderMarkup */
/* exported makeScene */
"use strict";

/**
 * @typedef {object} Choice
 * @property {StoryOption} option
 * @property {string} shownKey Numbers are counted among those on show, unless the prompt names the keys.
 * @property {Styled} label
 * @property {Styled | null} reason Why it cannot be taken.
 * @property {boolean} isBroken Whether that reason is a fault, and so is meant for the author.
 */

/** @typedef {{text: Styled, prompt: Styled, status: Styled, choices: Choice[], fault: string | null}} Scene */

/** @param {Styled} styled */
function onOneLine({ text, runs }) {
  return {
    text: text.replace(/\n/g, " "),
    runs: runs.map((run) => ({ ...run, text: run.text.replace(/\n/g, " ") })),
  };
}

/**
 * @param {Play} play
 * @returns {Scene}
 */
function makeScene({ story, now: { passage }, options, world, fault }) {
  const prompt = renderMarkup(passage.prompt, world);
  const labels = new PromptReader(prompt.text, options.map(({ key }) => key)).read();
  const choices = [];
  let stuck = !passage.ending;
  let number = 0;

  for (const option of fault ? [] : options) {
    if (!holds(option.guard, world)) continue;

    const open = holds(option.if, world);
    if (!open && option.locked === undefined) continue;

    const own = renderMarkup(option.text, world);
    choices.push({
      option,
      shownKey: labels.size === 0 && /^\d+$/.test(option.key) ? `${++number}` : option.key,
      label: isBlank(own.text) ? plainText(labels.get(option.key) || option.key) : own,
      reason: !open ? renderMarkup(option.locked, world) : option.fault ? plainText(option.fault) : null,
      isBroken: open && Boolean(option.fault),
    });
    stuck = stuck && !open;
  }

  return {
    text: renderMarkup(passage.text, world),
    prompt,
    status: onOneLine(renderMarkup(story.everywhere.text, world)),
    choices,
    fault: fault || (stuck ? story.words.stuck : null),
  };
}
