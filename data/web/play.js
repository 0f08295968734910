// One play of a story, and what is shown of it, as in src/story/play.c and scene.c.
/* global Dice, PromptReader, evaluate, plainText, renderMarkup */
/* exported Play */
"use strict";

/**
 * @typedef {object} Moment The dice are part of it, so a choice that is made again rolls the same.
 * @property {Passage} passage
 * @property {Value[]} values
 * @property {Dice} dice
 * @property {number[]} rolls What fell on the way here.
 * @property {Choice | null} taken The choice that led here.
 * @property {(Passage | number)[]} marked What it added to the play's marks.
 */

/**
 * @typedef {object} Choice
 * @property {StoryOption} option
 * @property {Styled} label
 * @property {Styled | null} reason Why it cannot be taken.
 */

/** @typedef {{text: Styled, prompt: Styled, choices: Choice[], fault: string | null}} Scene */

class Play {
  /**
   * @param {Story} story
   * @param {number} seed
   */
  constructor(story, seed) {
    this.story = story;
    this.seed = seed;
    /** @type {Moment[]} */
    this.moments = [];
    /** @type {Set<Passage | number>} The passages that were left, and the marks that were set. */
    this.marks = new Set();

    this.enter(story.start, story.variables.map((variable) => variable.value), Dice.fromSeed(seed), null);
  }

  get now() {
    return this.moments[this.moments.length - 1];
  }

  /** @returns {World} */
  get world() {
    const { values, dice, rolls } = this.now;
    return {
      values,
      visited: (index) => this.marks.has(this.story.passages[index]),
      hasMark: (mark) => this.marks.has(mark),
      roll(faces) {
        const face = dice.roll(faces);
        rolls.push(face);
        return face;
      },
    };
  }

  /**
   * @private
   * @param {number} index
   * @param {Value[]} values Those of the moment before, which are left as they are.
   * @param {Dice} dice Likewise.
   * @param {Choice | null} taken
   */
  enter(index, values, dice, taken) {
    const passage = this.story.passages[index];
    const assignments = [...((taken && taken.option.set) || []), ...((!passage.fault && passage.set) || [])];

    if (assignments.length > 0) {
      values = values.slice();
      dice = new Dice(dice.state);
    }
    this.moments.push({ passage, values, dice, rolls: [], taken, marked: [] });
    if (taken) this.mark(this.moments[this.moments.length - 2].passage);

    const world = this.world;
    for (const assignment of assignments) {
      if ("mark" in assignment) this.mark(assignment.mark);
      else values[assignment.variable] = evaluate(assignment.value, world);
    }
  }

  /**
   * @private
   * @param {Passage | number} mark
   */
  mark(mark) {
    if (!this.marks.has(mark)) this.now.marked.push(mark);
    this.marks.add(mark);
  }

  /**
   * @param {string} key
   * @returns {boolean} Whether that choice could be taken.
   */
  choose(key) {
    const { values, dice } = this.now;
    const choice = this.scene().choices.find(({ option }) => option.key === key);
    if (!choice || choice.reason) return false;

    this.enter(choice.option.target, values, dice, choice);
    return true;
  }

  /** @returns {boolean} False at the start. */
  back() {
    if (this.moments.length === 1) return false;

    this.now.marked.forEach((mark) => this.marks.delete(mark));
    this.moments.pop();
    return true;
  }

  /** @returns {Scene} */
  scene() {
    const { passage } = this.now;
    const world = this.world;
    const prompt = renderMarkup(passage.prompt, world);
    const labels = new PromptReader(prompt.text, passage.options.map(({ key }) => key)).read();
    const choices = [];
    let stuck = passage.options.length > 0;

    for (const option of passage.fault ? [] : passage.options) {
      if (option.guard && !evaluate(option.guard, world)) continue;

      const open = !option.if || Boolean(evaluate(option.if, world));
      if (!open && option.locked === undefined) continue;

      const own = renderMarkup(option.text, world);
      const label = /[^ \t\n\r\f]/.test(own.text) ? own : plainText(labels.get(option.key) || option.key);
      const fault = option.fault ? plainText(option.fault) : null;
      choices.push({ option, label, reason: open ? fault : renderMarkup(option.locked, world) });
      stuck = stuck && !open;
    }

    const fault = passage.fault || (stuck ? this.story.words.stuck : null);
    return { text: renderMarkup(passage.text, world), prompt, choices, fault };
  }
}
