// The present play, the endings found and the player's settings, kept in the browser's storage.
/* global Play, makeScene */
/* exported Progress */
"use strict";

/**
 * @param {() => unknown} action Storage may be turned off or full, or hold anything.
 * @returns {unknown} Undefined if it failed.
 */
function attempt(action) {
  try {
    return action();
  } catch (error) {
    return undefined;
  }
}

/**
 * @param {string} name
 * @returns {Record<string, unknown>} The later of its two copies.
 */
function loadRecord(name) {
  const stored = Object(attempt(() => JSON.parse(`${localStorage.getItem(name)}`)));
  const inTab = Object(history.state);
  return inTab.name === name && !(stored.time > inTab.time) ? inTab : stored;
}

/**
 * Local files cannot count on storage, so the tab's history has a copy, which outlasts a reload.
 * @param {string} name
 * @param {Record<string, unknown>} members
 * @returns {boolean} Whether it will outlast the tab too.
 */
function saveRecord(name, members) {
  const record = { ...members, name, time: Date.now() };

  attempt(() => history.replaceState(record, ""));
  return Boolean(attempt(() => {
    localStorage.setItem(name, JSON.stringify(record));
    return true;
  }));
}

/** @param {unknown} seed */
function isSeed(seed) {
  return Number.isSafeInteger(seed) && Number(seed) >= 0;
}

class Progress {
  /**
   * @param {Story} story
   * @param {number} fixedSeed NaN for new dice in each play.
   */
  constructor(story, fixedSeed) {
    this.story = story;
    this.fixedSeed = isSeed(fixedSeed) ? fixedSeed : null;
    // The pages of one site share their storage, and in some browsers so do all local files.
    this.name = "talestead:" + JSON.stringify([location.pathname, story.title, this.fixedSeed]);

    const saved = loadRecord(this.name);
    this.play = new Play(story, isSeed(saved.seed) ? Number(saved.seed) : this.newSeed());
    /** @type {Play | null} The play that Play Again put aside. */
    this.abandoned = null;
    this.endings = new Set(Array.isArray(saved.endings) ? saved.endings : []);
    this.dark = typeof saved.dark === "boolean" ? saved.dark : null;
    this.showsVariables = saved.showsVariables === true;
    this.isKept = true;

    /** @type {unknown[] | null} A saved route that no longer holds, kept until the player moves. */
    this.brokenRoute = Array.isArray(saved.route) && !this.replay(saved.route) ? saved.route : null;
    this.save();
  }

  /** @private */
  newSeed() {
    return this.fixedSeed === null ? Math.floor(Math.random() * 1e9) : this.fixedSeed;
  }

  /**
   * The options that a saved step may stand for, the likeliest first. An edit may have given it another key.
   * @private
   * @param {unknown[]} step The key, the id of the passage that it led to, and perhaps the label.
   */
  listWays([key, id, label]) {
    const { passages } = this.story;
    const ways = this.play.options.filter(({ branches }) => branches
      .some((branch) => "target" in branch && passages[branch.target].id === id));
    const alike = makeScene(this.play).choices.filter((choice) => choice.label.text === label)
      .map(({ option }) => option);

    return [alike.find((option) => option.key === key), ...alike, ways.length === 1 ? ways[0] : undefined,
      this.play.options.find((option) => option.key === key)];
  }

  /**
   * @private
   * @param {unknown[]} step As above, and then what was typed.
   */
  repeat(step) {
    const [, id, , typed] = step;

    return this.listWays(step).some((way) => {
      if (!way || !this.play.choose(way.key, typeof typed === "string" ? typed : undefined)) return false;
      return this.play.now.passage.id === id || !this.play.back();
    });
  }

  /**
   * @private
   * @param {unknown[]} route
   */
  replay(route) {
    return route.every((step) => Array.isArray(step) && this.repeat(step));
  }

  save() {
    const { seed, moments, now, hasEnded } = this.play;
    const route = this.brokenRoute || moments.flatMap(({ taken, passage, answer }) => (
      taken ? [[taken.option.key, passage.id, taken.label.text, answer && answer.text]] : []));

    if (hasEnded) this.endings.add(now.passage.id);
    this.isKept = saveRecord(this.name, {
      seed, route, endings: [...this.endings], dark: this.dark, showsVariables: this.showsVariables,
    });
  }

  /** @private */
  moved() {
    this.brokenRoute = null;
    this.save();
    return true;
  }

  get canGoBack() {
    return this.play.moments.length > 1 || this.abandoned !== null;
  }

  /**
   * @param {string} key
   * @param {string} [typed]
   */
  choose(key, typed) {
    return this.play.choose(key, typed) && this.moved();
  }

  /** From the start, this undoes Play Again. */
  back() {
    if (this.play.back()) return this.moved();
    if (!this.abandoned) return false;

    this.play = this.abandoned;
    this.abandoned = null;
    return this.moved();
  }

  playAgain() {
    if (this.play.moments.length > 1) this.abandoned = this.play;
    this.play = new Play(this.story, this.newSeed());
    return this.moved();
  }
}
