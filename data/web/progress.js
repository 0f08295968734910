// The present play, the endings found and the player's settings, kept in the browser's storage.
/* global Play */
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
   * An edit may have given a choice another key, so it is known first by where it leads.
   * @private
   * @param {unknown[]} route
   */
  replay(route) {
    return route.every((step) => {
      const [key, id] = Array.isArray(step) ? step : [];
      const ways = this.play.now.passage.options
        .filter(({ target }) => target >= 0 && this.story.passages[target].id === id);
      const way = ways.length === 1 ? ways[0] : ways.find((option) => option.key === key);
      return way !== undefined && this.play.choose(way.key);
    });
  }

  save() {
    const { seed, moments, now } = this.play;
    const route = this.brokenRoute ||
      moments.slice(1).map(({ taken, passage }) => [taken && taken.option.key, passage.id]);

    if (now.passage.ending) this.endings.add(now.passage.id);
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

  /** @param {string} key */
  choose(key) {
    return this.play.choose(key) && this.moved();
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
