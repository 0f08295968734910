// Characters and texts as GLib sees them.
/* exported fillIn, isBlank, isSpace, utf8Length */
"use strict";

/**
 * GLib's idea of a space, which is not quite that of \s.
 * @param {string} character
 */
function isSpace(character) {
  return /[\t\n\r\f\p{Z}]/u.test(character);
}

/** @param {string} text */
function utf8Length(text) {
  let length = 0;
  for (let i = 0; i < text.length; i++) {
    const unit = text.charCodeAt(i);
    length += unit < 0x80 ? 1 : unit < 0x800 || (unit >= 0xd800 && unit < 0xe000) ? 2 : 3;
  }
  return length;
}

/** @param {string} text */
function isBlank(text) {
  return !/[^ \t\n\r\f]/.test(text);
}

/**
 * @param {string} pattern With %s, or %1$s, for each part.
 * @param {string[]} parts
 */
function fillIn(pattern, ...parts) {
  let next = 0;
  return pattern.replace(/%(?:(\d)\$)?s/g, (_, place) => parts[place ? place - 1 : next++]);
}
