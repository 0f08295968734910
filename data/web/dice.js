// The generator of src/base/random.c, xoshiro128**, with the same results for the same seed.
/* exported Dice */
"use strict";

class Dice {
  /** @param {Uint32Array} state Copied. */
  constructor(state) {
    this.state = state.slice();
  }

  /** @param {number} seed A whole number below 2 ** 53. */
  static fromSeed(seed) {
    const golden = 0x9e3779b9;
    let hash = 0x811c9dc5;
    for (const letter of "dice") hash = Math.imul(hash ^ letter.charCodeAt(0), 0x01000193);

    const a = Dice.scramble((seed >>> 0) + golden);
    const b = Dice.scramble(Math.floor(seed / 2 ** 32) + a);
    const c = Dice.scramble(hash + b);
    const dice = new Dice(Uint32Array.of(a, b, c, Dice.scramble(c + golden) | 1));
    for (let i = 0; i < 8; i++) dice.next();
    return dice;
  }

  /** @param {number} x */
  static scramble(x) {
    x = Math.imul(x ^ (x >>> 16), 0x85ebca6b);
    x = Math.imul(x ^ (x >>> 13), 0xc2b2ae35);
    return x ^ (x >>> 16);
  }

  /**
   * The same all through a visit to a passage, as in src/story/play.c.
   * @param {number} seed
   * @param {string} id
   * @param {number} visits
   */
  static luckOfVisit(seed, id, visits) {
    // As g_str_hash(), which takes bytes as signed.
    const hash = new Int8Array(new TextEncoder().encode(id)).reduce((sum, byte) => Math.imul(sum, 33) + byte, 5381);
    return Dice.scramble(Dice.scramble(seed ^ hash) + visits);
  }

  /**
   * From 0 to faces - 1.
   * @param {number} luck
   * @param {number} salt
   * @param {number} faces
   */
  static pick(luck, salt, faces) {
    return (Dice.scramble(luck + salt) >>> 0) % faces;
  }

  /**
   * @param {number} x
   * @param {number} bits
   */
  static rotate(x, bits) {
    return (x << bits) | (x >>> (32 - bits));
  }

  next() {
    const s = this.state;
    const result = Math.imul(Dice.rotate(Math.imul(s[1], 5), 7), 9);
    const shifted = s[1] << 9;

    s[2] ^= s[0];
    s[3] ^= s[1];
    s[1] ^= s[2];
    s[0] ^= s[3];
    s[2] ^= shifted;
    s[3] = Dice.rotate(s[3], 11);
    return result >>> 0;
  }

  /** @param {number} faces */
  roll(faces) {
    // Draws below this would make the low faces slightly more likely.
    const unfair = 2 ** 32 % faces;
    let draw = this.next();
    while (draw < unfair) draw = this.next();
    return 1 + draw % faces;
  }
}
