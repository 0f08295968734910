// The present play, the endings found and the player's settings, kept in step with the saved game.
/* global Play, SavedGame, attempt, findFirstSave, recordTrail, replayTrail */
/* exported Progress */
"use strict";

/** @typedef {{dark: boolean | null, showsStats: boolean, isMuted: boolean}} Settings */

class Progress {
  /**
   * @param {Story} story
   * @param {number} fixedSeed NaN for new dice in each play.
   */
  constructor(story, fixedSeed) {
    this.story = story;
    this.fixedSeed = Number.isSafeInteger(fixedSeed) ? fixedSeed : null;
    this.game = new SavedGame(story, this.fixedSeed);

    this.play = this.newPlay();
    /** @type {Trail | null} The saved play, while this one has fallen back from it. */
    this.lost = null;
    /** @type {Trail | null} The play that Play Again put aside. */
    this.earlier = null;
    /** @type {Trail[]} Where Forward returns to, the nearest last. */
    this.ahead = [];
    /** @type {Set<string>} */
    this.endings = new Set();
    /** @type {Settings} */
    this.settings = { dark: null, showsStats: false, isMuted: false };
    /** @type {unknown} Names the last move, in whichever tab it was made. */
    this.move = undefined;
    /** Whether that was another tab. */
    this.hasFollowed = false;
    /** @type {FirstSave | undefined} Until this format has taken its place. */
    this.firstSave = undefined;

    this.open();
  }

  get isKept() {
    return this.game.isKept;
  }

  get hasFallenBack() {
    return this.lost !== null || (this.firstSave !== undefined && !this.firstSave.isWhole);
  }

  get canGoBack() {
    return this.story.mayGoBack && (this.play.moments.length > 1 || this.earlier !== null);
  }

  /** @private */
  newPlay() {
    return new Play(this.story, this.fixedSeed === null ? Math.floor(Math.random() * 1e9) : this.fixedSeed);
  }

  /** @private */
  open() {
    const saved = this.game.read();

    this.firstSave = saved.trail ? undefined : findFirstSave(this.story, this.fixedSeed);
    if (this.firstSave) {
      const { play, stored: { endings, dark, showsVariables } } = this.firstSave;
      this.play = play;
      this.takeShared({ endings, settings: { dark, showsStats: showsVariables } });
    }
    this.takeShared(saved);

    // A play that an edit has broken stays as it was saved until the player moves, in case the edit is taken back.
    const isWhole = saved.trail ? this.takePlace(saved) : !this.hasFallenBack;
    this.save({ settings: this.settings, ...(isWhole ? { trail: recordTrail(this.play) } : {}) });
  }

  /**
   * @private
   * @param {Stored} saved
   */
  takeShared({ endings, settings }) {
    if (Array.isArray(endings)) endings.forEach((id) => this.endings.add(id));
    if (!settings) return;

    this.settings = {
      dark: typeof settings.dark === "boolean" ? settings.dark : null,
      showsStats: settings.showsStats === true,
      isMuted: settings.isMuted === true,
    };
  }

  /**
   * @private
   * @param {Stored} saved
   */
  takePlace({ trail, earlier, move }) {
    this.move = move;
    this.earlier = earlier || null;
    this.ahead = [];
    return this.resume(trail);
  }

  /**
   * @private
   * @param {Trail} trail If it is damaged, the play stays as it is.
   * @returns {boolean} Whether every step of it holds.
   */
  resume(trail) {
    const replay = attempt(() => replayTrail(trail, this.story));
    if (!replay) return false;

    this.play = replay.play;
    this.lost = replay.result === "fell back" ? trail : null;
    return replay.result === "whole";
  }

  /**
   * @private
   * @param {Stored} changes
   */
  save(changes) {
    const first = this.firstSave;

    if (this.play.hasEnded) this.endings.add(this.play.now.passage.id);
    this.game.change({ ...changes, endings: [...this.endings] });
    if (!first || !changes.trail) return;

    // Left there, it could pass to a different story under this name.
    if (this.isKept) attempt(() => localStorage.removeItem(first.stored.name));
    this.firstSave = undefined;
  }

  /**
   * Takes up what other tabs have done. Every change begins with this, so none is made to a place that is stale.
   * @returns {boolean} Whether the player had moved on in one.
   */
  catchUp() {
    const saved = this.game.read();

    this.takeShared(saved);
    if (saved.move === undefined || saved.move === this.move) return false;

    // That place may be in a passage that only a newer export has.
    if (saved.edition !== this.story.edition) {
      location.reload();
      return true;
    }
    this.firstSave = undefined;
    this.takePlace(saved);
    this.hasFollowed = true;
    return true;
  }

  /**
   * @private
   * @param {() => boolean} go
   * @returns {boolean} Whether the place is another now, by this move or by one in another tab.
   */
  makeMove(go) {
    const lost = this.lost;

    if (this.catchUp()) return true;
    if (!go()) return false;

    if (this.lost === lost) this.lost = null;
    this.hasFollowed = false;
    this.move = Math.random();
    this.save({
      trail: this.lost || recordTrail(this.play), earlier: this.earlier, move: this.move, edition: this.story.edition,
    });
    return true;
  }

  /**
   * Puts the present play aside for the caller to replace, unless there is nothing in it to return to.
   * @private
   */
  putAside() {
    this.earlier = this.lost || (this.play.moments.length > 1 ? recordTrail(this.play) : this.earlier);
    this.ahead = [];
  }

  /** @private */
  swapWithEarlier() {
    const trail = this.earlier;
    if (!trail) return false;

    this.earlier = null;
    this.putAside();
    this.resume(trail);
    return true;
  }

  /** @param {Partial<Settings>} changes */
  changeSettings(changes) {
    this.takeShared(this.game.read());
    this.settings = { ...this.settings, ...changes };
    this.save({ settings: this.settings });
  }

  /**
   * @param {string} key
   * @param {string} [typed]
   */
  choose(key, typed) {
    return this.makeMove(() => {
      if (!this.play.choose(key, typed)) return false;
      this.ahead = [];
      return true;
    });
  }

  /** From the start, this undoes Play Again. */
  back() {
    return this.makeMove(() => {
      if (!this.canGoBack) return false;
      if (this.play.moments.length === 1) return this.swapWithEarlier();

      this.ahead.push(recordTrail(this.play));
      return this.play.back();
    });
  }

  forward() {
    return this.makeMove(() => {
      const trail = this.ahead.pop();
      return trail !== undefined && this.resume(trail);
    });
  }

  playAgain() {
    return this.makeMove(() => {
      this.putAside();
      this.play = this.newPlay();
      return true;
    });
  }

  /** A play that has gone on since is put aside in its turn, so nothing is lost by this either. */
  returnToEarlier() {
    return this.makeMove(() => this.swapWithEarlier());
  }
}
