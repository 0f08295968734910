// Plays the passages' sounds and music, but nothing before the player's first action.
/* global embeddedFile */
/* exported Sound */
"use strict";

class Sound {
  /** @param {() => void} onFailure */
  constructor(onFailure) {
    this.music = /** @type {HTMLAudioElement} */ (document.getElementById("music"));
    this.effect = /** @type {HTMLAudioElement} */ (document.getElementById("sound"));
    /** The number of the file that the music's element holds. */
    this.loaded = 0;
    this.isAwake = false;
    this.isMuted = false;
    /** Whether the browser has failed to play something since the last move. */
    this.hasFailed = false;

    for (const element of [this.music, this.effect]) {
      element.addEventListener("error", () => {
        this.hasFailed = true;
        onFailure();
      });
    }
  }

  /** Two tabs of one story would otherwise play over each other. */
  get isAudible() {
    return this.isAwake && !this.isMuted && !document.hidden;
  }

  /**
   * A file that cannot be played has raised "error". Any other refusal is tried again at the next action.
   * @private
   * @param {HTMLAudioElement} element
   */
  start(element) {
    element.play().catch(() => {});
  }

  /**
   * Music that is already playing goes on without a break.
   * @param {number} number A file's, or 0 for silence.
   * @param {boolean} isMuted
   */
  setMusic(number, isMuted) {
    this.isMuted = isMuted;
    if (!this.isAudible) this.effect.pause();
    if (!this.isAudible || number === 0) {
      this.music.pause();
      if (number === 0) this.loaded = 0;
      return;
    }
    if (number !== this.loaded) this.music.src = embeddedFile(number);
    this.loaded = number;
    this.start(this.music);
  }

  /** @param {number} number A file's, or 0 to stop the last one. */
  playOnce(number) {
    this.effect.pause();
    if (!this.isAudible || number === 0) return;

    this.effect.src = embeddedFile(number);
    this.start(this.effect);
  }
}
