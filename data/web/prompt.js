// Finds the labels in a prompt such as "1: Board, 2: Walk", as src/story/prompt.c does. A prompt
// may hold markup, so this cannot be done before play.
/* global isSpace, utf8Length */
/* exported PromptReader */
"use strict";

const MAX_KEY_BYTES = 64;

/**
 * @typedef {object} PromptPart
 * @property {number} label Where its label starts.
 * @property {string | null} key Null if it offers a key that the passage lacks.
 */

/** @param {string} text */
function chomp(text) {
  let end = text.length;
  while (end > 0 && " \t\n\r\f".includes(text[end - 1])) end--;
  return text.slice(0, end);
}

class PromptReader {
  /**
   * @param {string} text
   * @param {string[]} keys
   */
  constructor(text, keys) {
    this.text = text;
    this.unseen = new Set(keys);
    /** @type {Set<string>} */
    this.seen = new Set();
    /** @type {Map<string, string>} */
    this.labels = new Map();
  }

  /** @returns {Map<string, string>} The label of each key that has one. */
  read() {
    /** @type {PromptPart | null} */
    let last = null;

    for (let at = 0; at < this.text.length; at = this.afterNextBreak(at)) {
      const before = this.text.charAt(at - 1);
      let start = this.skipBlanks(at);
      if (before === "," && this.text.startsWith("or ", start)) start += 3;

      const part = this.readPart(start, before !== ":");
      if (part) {
        this.keepLabel(last, at);
        last = part;
        at = part.label;
      }
    }
    this.keepLabel(last, this.text.length);
    return this.labels;
  }

  /** @param {number} at */
  skipBlanks(at) {
    while (this.text[at] !== "\n" && isSpace(this.text.charAt(at))) at++;
    return at;
  }

  /** @param {number} at */
  afterNextBreak(at) {
    while (at < this.text.length) {
      const character = this.text[at++];
      if (",;\n、。！，；？".includes(character)) break;
      if (".!?:…".includes(character) && isSpace(this.text.charAt(at))) break;
    }
    return at;
  }

  /**
   * Tries each mark in turn as the end of a key, since a key may hold marks of its own.
   * @param {number} start
   * @param {boolean} mayBeStray
   * @returns {PromptPart | null}
   */
  readPart(start, mayBeStray) {
    const text = this.text;
    const from = text[start] === "(" ? start + 1 : start;

    for (let at = from, bytes = 0; at < text.length && text[at] !== "\n" && bytes <= MAX_KEY_BYTES;
      bytes += utf8Length(text[at++])) {
      if (at === from || !":.)：）".includes(text[at])) continue;
      if (/^\d\.\d$/.test(text.slice(at - 1, at + 2))) continue;

      const written = chomp(text.slice(from, at));
      const key = this.takeKey(written);
      if (key !== null || (mayBeStray && this.couldBeStray(written, at))) {
        this.seen.add(written);
        return { label: this.skipBlanks(at + 1), key };
      }
    }
    return null;
  }

  /**
   * Exact, or else the same letter in the other case: "N: North" offers the key n.
   * @param {string} written
   */
  takeKey(written) {
    if (this.unseen.delete(written)) return written;
    if (!/^[A-Za-z]$/.test(written) || this.seen.has(written)) return null;

    const other = written < "a" ? written.toLowerCase() : written.toUpperCase();
    return this.unseen.delete(other) ? other : null;
  }

  /**
   * @param {string} written
   * @param {number} mark
   */
  couldBeStray(written, mark) {
    // Not the start of "e.g." or "10:30".
    if (/^(\.(?! )|[:)]\d)/.test(this.text.slice(mark, mark + 2))) return false;
    return /^(\d+|\p{L})$/u.test(written) && !this.seen.has(written);
  }

  /**
   * @param {PromptPart | null} part
   * @param {number} end
   */
  keepLabel(part, end) {
    if (!part || part.key === null) return;

    const line = chomp(this.text.slice(part.label, end).split("\n", 1)[0]);
    const label = line.endsWith("..") ? line : chomp(line.replace(/[,;.、。，；]$/, ""));
    if (label) this.labels.set(part.key, label);
  }
}
