// Turns a parsed text into what the player reads, as src/story/markup.c and styled.c do.
/* global evaluate, formatValue, isSpace, utf8Length */
/* exported plainText, renderMarkup */
"use strict";

/**
 * @typedef {{text: string, style: number}} Run Its style is a sum of ITALIC and BOLD.
 * @typedef {{text: string, runs: Run[]}} Styled
 */

// Each is also the number of stars that stand for it.
const ITALIC = 1;
const BOLD = 2;

// A text shown a great many times could fill the memory, so values stop at this length.
const MAX_RENDERED_BYTES = 8 * 1024 * 1024;

/**
 * @param {string} text
 * @returns {Styled}
 */
function plainText(text) {
  return { text, runs: [{ text, style: 0 }] };
}

/**
 * Stars open emphasis only before a word and close it only after one, within a paragraph.
 * @param {string} text
 * @param {number[]} stars Where those stand that may be markup.
 * @returns {[number, number][]} The place and style of each opening and closing, in order.
 */
function pairStars(text, stars) {
  /** @type {[number, number][]} */
  const marks = [];
  /** @type {Map<number, number>} */
  const open = new Map();

  for (let i = 0, lastEnd = 0; i < stars.length;) {
    let start = stars[i];
    let end = start;
    for (; stars[i] === end; i++) end++;

    if (text.slice(lastEnd, start).includes("\n\n")) open.clear();
    lastEnd = end;
    if (end - start > 3) continue; // an ornament

    const canOpen = end < text.length && !isSpace(text[end]);
    const canClose = start > 0 && !isSpace(text[start - 1]);

    for (const style of canClose ? [BOLD, ITALIC] : []) {
      const opening = open.get(style);
      const ratherOpensBold = style === ITALIC && end - start === 2 && canOpen;
      if (opening === undefined || end - start < style || ratherOpensBold) continue;

      marks.push([opening, style], [start, style]);
      open.delete(style);
      start += style;
    }
    for (const style of canOpen ? [BOLD, ITALIC] : []) {
      if (end - start < style) continue;
      open.set(style, start);
      start += style;
    }
  }
  return marks.sort((a, b) => a[0] - b[0]);
}

/**
 * @param {string} text
 * @param {number[]} stars
 * @returns {Styled}
 */
function emphasise(text, stars) {
  const runs = [];
  let from = 0;
  let style = 0;

  for (const [at, change] of pairStars(text, stars)) {
    runs.push({ text: text.slice(from, at), style });
    from = at + change;
    style ^= change;
  }
  runs.push({ text: text.slice(from), style });
  return { text: runs.map((run) => run.text).join(""), runs };
}

/**
 * @param {Markup | undefined} markup
 * @param {World} world
 * @returns {Styled}
 */
function renderMarkup(markup, world) {
  if (!Array.isArray(markup)) return plainText(markup || "");

  /** @type {number[]} */
  const stars = [];
  let text = "";
  let bytes = 0;

  /** @param {string} more */
  function append(more) {
    text += more;
    bytes += utf8Length(more);
  }

  /** @param {string} words */
  function renderWords(words) {
    // Every second part is a star or an escape.
    words.split(/(\\[*\\]|\{\{|\}\}|\*)/).forEach((part, i) => {
      if (part === "*") stars.push(text.length);
      append(i % 2 ? part.slice(-1) : part);
    });
  }

  /** @param {Piece} piece */
  function render(piece) {
    if (typeof piece === "string") {
      renderWords(piece);
    } else if ("if" in piece) {
      (evaluate(piece.if, world) ? piece.then : piece.else).forEach(render);
    } else if ("include" in piece) {
      const included = world.textOf(piece.include);
      if (Array.isArray(included)) included.forEach(render);
      else append(included);
    } else if (bytes < MAX_RENDERED_BYTES) {
      append(formatValue(evaluate(piece.show, world)));
    }
  }

  markup.forEach(render);
  return emphasise(text, stars);
}
