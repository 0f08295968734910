// One play of a story, as in src/story/play.c.
/* global Dice, evaluate, formatValue, holds, isTooLong, listNotices, makeScene, plainText, readAnswer */
/* global renderMarkup */
/* exported Play */
"use strict";

const MAX_CALLS = 8;
const MAX_DIVERTS = 1000;

/**
 * @typedef {object} Moment The dice are part of it, so a choice that is made again rolls the same.
 * @property {Passage} passage
 * @property {Value[]} values
 * @property {Dice} dice
 * @property {Passage[]} calls Those that have called, the latest last.
 * @property {number[]} rolls What fell on the way here.
 * @property {number[]} given Results to use, in order, before the dice supply any.
 * @property {Choice | null} taken The choice that led here. The start and a leap have none.
 * @property {{marks: Map<Mark, number>} | null} leap What a leap to here put aside.
 * @property {number} music The file that the way here has left playing, or 0.
 * @property {number} sound That of the last passage with a sound that this step entered, or 0.
 * @property {Answer | null} answer
 * @property {Styled} reply
 * @property {Notice[]} notices
 * @property {boolean} stayed Whether the passage was not left.
 * @property {string | null} halt The limit that has stopped the play.
 * @property {Mark[]} marked What it counted once more among the play's marks.
 */

/** @typedef {number | string} Mark One of the story's, or that a passage was entered or left. */

class Play {
  /**
   * @param {Story} story
   * @param {number} seed
   * @param {number[]} [given] The dice that fell when it was first played.
   */
  constructor(story, seed, given = []) {
    this.story = story;
    this.seed = seed;
    /** @type {Moment[]} */
    this.moments = [];
    /** @type {Map<Mark, number>} */
    this.marks = new Map();

    const values = story.variables.map((variable) => variable.value);
    const passage = story.passages[story.start];
    this.begin({ passage, values, dice: Dice.fromSeed(seed), calls: [], music: 0 }, null, given);
    this.enter(story.start);
  }

  get now() {
    return this.moments[this.moments.length - 1];
  }

  get hasEnded() {
    return Boolean(this.now.passage.ending) && !this.now.halt;
  }

  /** Why play cannot go on, be it a halt or the passage's fault. */
  get fault() {
    return this.now.halt || this.now.passage.fault || null;
  }

  /** @returns {StoryOption[]} The passage's, with the story's in full. */
  get options() {
    const shared = this.story.everywhere.options;
    return this.now.passage.options.map((option) => (option.branches ? option
      : { ...shared.find(({ key }) => key === option.key), ...option }));
  }

  /** @returns {World} */
  get world() {
    const { passage, values, dice, rolls, given, calls } = this.now;
    const { passages } = this.story;
    return {
      values,
      calls: calls.length,
      luck: Dice.luckOfVisit(this.seed, passage.id, this.count("entered " + passage.id)),
      visited: (index) => this.count("left " + passages[index].id) > 0,
      visits: (index) => this.count("entered " + (index < 0 ? passage : passages[index]).id),
      hasMark: (mark) => this.count(mark) > 0,
      textOf: (index) => passages[index].text,
      roll(faces) {
        // The generator moves on even for a given result, so that a replayed game has the same future.
        const fresh = dice.roll(faces);
        const face = given[rolls.length] <= faces ? given[rolls.length] : fresh;
        rolls.push(face);
        return face;
      },
    };
  }

  /**
   * @private
   * @param {Pick<Moment, "passage" | "values" | "dice" | "calls" | "music">} before Left as it is.
   * @param {Choice | null} taken
   * @param {number[]} given
   */
  begin({ passage, values, dice, calls, music }, taken, given) {
    this.moments.push({
      passage, values: values.slice(), dice: new Dice(dice.state), calls: calls.slice(), rolls: [], taken,
      answer: null, reply: plainText(""), notices: [], stayed: false, halt: null, marked: [],
      given, leap: null, music, sound: 0,
    });
  }

  /** @param {Mark} mark */
  count(mark) {
    return this.marks.get(mark) || 0;
  }

  /**
   * @private
   * @param {Mark} mark
   */
  mark(mark) {
    this.now.marked.push(mark);
    this.marks.set(mark, this.count(mark) + 1);
  }

  /** @private */
  leave() {
    this.mark("left " + this.now.passage.id);
  }

  /**
   * Halts short of one that would make a text or a list too long.
   * @private
   * @param {Assignment[]} [assignments]
   */
  run(assignments = []) {
    const { now, world } = this;

    for (const assignment of assignments) {
      if (now.halt) return;

      if ("mark" in assignment) {
        this.mark(assignment.mark);
      } else if ("set" in assignment) {
        if (holds(assignment.if, world)) this.run(assignment.set);
      } else {
        const value = evaluate(assignment.value, world);
        const { tooLong } = this.story.variables[assignment.variable];
        if (tooLong && isTooLong(value)) now.halt = tooLong;
        else now.values[assignment.variable] = value;
      }
    }
  }

  /**
   * @private
   * @param {Branch[]} [branches]
   */
  findBranch(branches = []) {
    const world = this.world;
    return this.now.halt ? undefined : branches.find((branch) => holds(branch.if, world));
  }

  /**
   * Enters the passage, and goes on along diverts to the one that is shown.
   * @private
   * @param {number} index
   */
  enter(index) {
    const now = this.now;

    for (let diverts = 0; ; diverts++) {
      now.passage = this.story.passages[index];
      this.mark("entered " + now.passage.id);
      if (now.passage.music !== undefined) now.music = now.passage.music;
      now.sound = now.passage.sound || now.sound;
      if (now.passage.fault) return;

      this.run(now.passage.set);
      const divert = this.findBranch(now.passage.diverts);
      if (divert && diverts === MAX_DIVERTS) now.halt = this.story.words.divertCircle;
      if (!divert || divert.kind !== "go" || now.halt) return;

      this.leave();
      index = divert.target;
    }
  }

  /**
   * @private
   * @param {Branch} branch
   */
  go(branch) {
    const now = this.now;

    this.run(branch.set);
    now.stayed = branch.kind === "stay";
    if (branch.kind === "stay") return;

    this.leave();
    if (branch.kind === "call" && now.calls.length === MAX_CALLS) now.halt = this.story.words.deepCalls;
    else if (branch.kind === "call") now.calls.push(now.passage);

    if (branch.kind === "return") now.passage = now.calls.pop() || now.passage;
    else if (!now.halt) this.enter(branch.target);
  }

  /**
   * @private
   * @param {StoryOption} option
   */
  take(option) {
    if (option.branches[option.branches.length - 1].kind !== "stay") this.leave();
    this.run(option.set);

    // Asking the same thing twice may get another reply.
    const world = this.world;
    world.luck = Dice.scramble(world.luck + this.moments.length - 1);
    if (!this.now.halt) this.now.reply = renderMarkup(option.reply, world);

    const branch = this.findBranch(this.branchesOf(option));
    if (branch) this.go(branch);
  }

  /** @param {StoryOption} option */
  branchesOf(option) {
    return [...(this.story.everywhere.diverts || []), ...option.branches];
  }

  /**
   * @param {string} key
   * @param {string} [typed] For a choice that asks. Without it the variable keeps its value.
   * @param {number[]} [given] The dice that fell when it was first taken.
   * @returns {boolean} Whether that choice could be taken, with that answer.
   */
  choose(key, typed, given = []) {
    const before = this.now;
    const choice = makeScene(this).choices.find(({ option }) => option.key === key);
    if (!choice || choice.reason) return false;

    const { ask } = choice.option;
    const read = ask === undefined ? null : typed === undefined ? { value: before.values[ask] }
      : readAnswer(this.story.variables[ask], typed, this.story.words);
    if (read && "refusal" in read) return false;

    this.begin(before, choice, given);
    if (read && ask !== undefined) {
      this.now.values[ask] = read.value;
      this.now.answer = { variable: ask, text: formatValue(read.value) };
    }
    this.take(choice.option);
    this.now.notices = listNotices(this.story, before.values, this.now.values, this.now.answer);
    return true;
  }

  /**
   * Goes to a passage in a given state, with no assignment run.
   * @param {Pick<Moment, "passage" | "values" | "calls">} state
   * @param {Map<Mark, number>} marks
   */
  leap(state, marks) {
    const { dice, music } = this.now;

    this.begin({ ...state, dice, music: state.passage.music === undefined ? music : state.passage.music }, null, []);
    this.now.leap = { marks: this.marks };
    this.marks = marks;
  }

  /** A play that can be taken back without changing this one. */
  copy() {
    const moments = this.moments.map((moment) => (
      moment.leap ? { ...moment, leap: { marks: new Map(moment.leap.marks) } } : moment));
    return /** @type {Play} */ (
      Object.assign(Object.create(Play.prototype), this, { moments, marks: new Map(this.marks) }));
  }

  /** @returns {boolean} False at the start. */
  back() {
    if (this.moments.length === 1) return false;

    this.now.marked.forEach((mark) => this.marks.set(mark, this.count(mark) - 1));
    if (this.now.leap) this.marks = this.now.leap.marks;
    this.moments.pop();
    return true;
  }
}
