// Finds and keeps one story's saved game in the browser's storage, which all the pages of a site share, and in
// some browsers all local files.
/* exported SavedGame, attempt, listStored */
"use strict";

// A format that this one could not read is to have another prefix, so that neither writes over the other.
const SAVE_PREFIX = "talestead-2:";

// The share of two fingerprints that makes one story, as in src/document/story/save-store.c.
const ENOUGH_IN_PLACE = 0.25;

/**
 * @typedef {object} Identity
 * @property {string | null} id
 * @property {string} path
 * @property {string | null} title
 * @property {number[]} fingerprint
 * @property {number | null} seed A play with fixed dice is kept apart.
 */

/** @typedef {Record<string, any>} Stored Storage may hold anything. */

/**
 * @template T
 * @param {() => T} action Storage may be turned off or full, or hold anything.
 * @returns {T | undefined} Undefined if it failed.
 */
function attempt(action) {
  try {
    return action();
  } catch (error) {
    return undefined;
  }
}

/**
 * @param {string} prefix
 * @returns {Stored[]} Each with the name that it is stored under.
 */
function listStored(prefix) {
  return (attempt(() => Object.keys(localStorage)) || []).filter((name) => name.startsWith(prefix))
    .map((name) => ({ ...attempt(() => JSON.parse(`${localStorage.getItem(name)}`)), name }));
}

/**
 * As ts_fingerprint_compare().
 * @param {number[]} a
 * @param {number[]} b
 */
function compareFingerprints(a, b) {
  const shared = a.filter((hash) => b.includes(hash)).length;
  return a.length + b.length === 0 ? 1 : shared / Math.max(Math.min(a.length, b.length), 1);
}

/**
 * Two ids settle it in one place. Elsewhere the stories must be alike too, as a new story may have begun as a copy
 * of an old one's file. Without two ids, only a story in the same place counts.
 * @param {Identity} saved
 * @param {Identity} own
 * @returns {number} 0 for another story's game, and more the surer it is this one's.
 */
function rateIdentity(saved, own) {
  const isInPlace = saved.path === own.path;
  const likeness = compareFingerprints(saved.fingerprint, own.fingerprint);
  const isAlike = (own.title !== null && saved.title === own.title) || likeness >= ENOUGH_IN_PLACE;

  if (saved.seed !== own.seed) return 0;
  if (saved.id && own.id) return saved.id === own.id && (isInPlace || isAlike) ? 3 + likeness : 0;
  return isInPlace && isAlike ? 1 + likeness : 0;
}

class SavedGame {
  /**
   * @param {Story} story
   * @param {number | null} seed
   */
  constructor({ id, title, isUntitled, fingerprint }, seed) {
    /** @type {Identity} */
    this.identity = { id, path: location.pathname, title: isUntitled ? null : title, fingerprint, seed };
    /** @type {Stored} Local files cannot count on storage, so the tab's history has a copy, which outlasts a reload. */
    this.inTab = Object(Object(history.state).game);
    /** Whether the last change will outlast the tab too. */
    this.isKept = true;
  }

  /**
   * @private
   * @param {Stored} game
   */
  rate(game) {
    return attempt(() => rateIdentity(game.story, this.identity)) || 0;
  }

  /** @returns {Stored} As it is now, which another tab may have made it. Empty if there is none. */
  read() {
    const stored = listStored(SAVE_PREFIX).filter((game) => this.rate(game) > 0)
      .sort((a, b) => this.rate(b) - this.rate(a) || b.time - a.time)[0];

    if (this.rate(this.inTab) > 0 && !(stored && stored.time >= this.inTab.time)) {
      return { ...this.inTab, name: stored && stored.name };
    }
    return stored || {};
  }

  /** @param {Stored} changes All else stays as it is stored, whatever this tab last saw. */
  change(changes) {
    const before = this.read();
    const time = Math.max(Date.now(), (Number(before.time) || 0) + 1);
    const name = before.name || `${SAVE_PREFIX}${time}-${Math.random().toString(36).slice(2)}`;
    const game = { ...before, ...changes, story: this.identity, name, time };

    this.inTab = game;
    attempt(() => history.replaceState({ depth: Object(history.state).depth, game }, ""));
    this.isKept = Boolean(attempt(() => {
      localStorage.setItem(name, JSON.stringify(game));
      return true;
    }));
  }
}
