// What the operators do with texts and lists, as in src/story/collections.c. A list is never changed.
/* global isSpace, utf8Length */
/* exported capital, concatenate, formatValue, gain, isTooLong, itemAt, joinItems, lose, matches */
"use strict";

// Of what a variable may hold.
const MAX_CHARACTERS = 10000;
const MAX_ITEMS = 1000;

// These stand for anything far too long for that, so that no expression can fill the memory.
const MAX_TEXT_BYTES = 1024 * 1024;
/** @type {string} An object, so that it equals no other text. */
const ENDLESS_TEXT = Object("…");
/** @type {string[]} */
const ENDLESS_LIST = [];

/** @type {Record<string, string>} Unicode does not take these apart. */
const PLAIN_LETTERS = { "ø": "o", "ł": "l", "đ": "d", "ħ": "h", "æ": "ae", "œ": "oe" };

/** @param {Value} value */
function isEndless(value) {
  return value === ENDLESS_TEXT || value === ENDLESS_LIST;
}

/**
 * @param {Value} value
 * @returns {boolean}
 */
function isTooLong(value) {
  if (isEndless(value)) return true;
  if (Array.isArray(value)) return value.length > MAX_ITEMS || value.some(isTooLong);
  return typeof value === "string" && value.length > MAX_CHARACTERS && [...value].length > MAX_CHARACTERS;
}

/** @param {string} text */
function madeText(text) {
  return 3 * text.length >= MAX_TEXT_BYTES && utf8Length(text) >= MAX_TEXT_BYTES ? ENDLESS_TEXT : text;
}

/** @param {Value} value */
function formatValue(value) {
  return Array.isArray(value) ? value.join(", ") : `${value}`;
}

/**
 * @param {string | number} left
 * @param {string | number} right
 */
function concatenate(left, right) {
  return isEndless(left) || isEndless(right) ? ENDLESS_TEXT : madeText(`${left}${right}`);
}

/**
 * Quotation marks may come first, but "3 apples" has no letter to raise.
 * @param {string} text
 */
function capital(text) {
  return isEndless(text) ? text : text.replace(/[\p{L}\p{N}]/u, (letter) => {
    const raised = letter.toUpperCase();
    return /\p{L}/u.test(letter) && [...raised].length === 1 ? raised : letter;
  });
}

/**
 * @param {string} text
 * @param {boolean} punctuationParts
 */
function fold(text, punctuationParts) {
  // A character at a time, and by way of capitals, so that ς and ß fold too.
  const lower = [...text.normalize("NFKD")].map((one) => one.toLowerCase().toUpperCase().toLowerCase()).join("");
  const plain = [...lower].map((one) => {
    if (isSpace(one)) return " ";
    if (/\p{P}/u.test(one)) return punctuationParts ? " " : "";
    // Not the marks of Hindi or Japanese, which make other words.
    return /[\u0300-\u036f\u0591-\u05c7\u064b-\u065f]/.test(one) ? "" : PLAIN_LETTERS[one] || one;
  });
  return plain.join("").split(" ").filter(Boolean).join(" ");
}

/**
 * "ice-cream" is both "icecream" and "ice cream".
 * @param {string} text
 * @param {string[]} list
 */
function matches(text, list) {
  return [false, true].some((parts) => list.map((item) => fold(item, parts)).includes(fold(text, parts)));
}

/**
 * @param {string[]} list
 * @param {string | string[]} more
 */
function gain(list, more) {
  const items = [...new Set(list.concat(more))];
  return isEndless(list) || isEndless(more) || items.length > 2 * MAX_ITEMS ? ENDLESS_LIST : items;
}

/**
 * @param {string[]} list
 * @param {string | string[]} less
 */
function lose(list, less) {
  const gone = new Set(Array.isArray(less) ? less : [less]);
  return isEndless(list) || isEndless(less) ? ENDLESS_LIST : list.filter((item) => !gone.has(item));
}

/**
 * @param {string[]} list
 * @param {string} last What goes before the last item.
 */
function joinItems(list, last) {
  return madeText(list.length < 2 ? list.join("") : list.slice(0, -1).join(", ") + last + list[list.length - 1]);
}

/**
 * @param {string[]} list
 * @param {number} place From 1.
 */
function itemAt(list, place) {
  return list[place - 1] || "";
}
