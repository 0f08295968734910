// Reads what a player types for a choice that asks, as src/story/answers.c does. It is only ever a value.
/* global isSpace */
/* exported readAnswer */
"use strict";

const MAX_ANSWER = 200;

/**
 * The digits of each script stand together, from 0 to 9.
 * @param {string} digit
 */
function digitValue(digit) {
  const code = Number(digit.codePointAt(0));
  let zero = code;
  while (/\p{Nd}/u.test(String.fromCodePoint(zero - 1))) zero--;
  return (code - zero) % 10;
}

/**
 * @param {Variable} variable
 * @param {string} typed
 * @param {Words} words
 * @returns {{value: Value} | {refusal: string}}
 */
function readAnswer({ range }, typed, words) {
  const characters = [...typed.replace(/\p{Cc}/gu, " ").replace(/\p{Cs}/gu, "\ufffd")];
  while (characters.length > 0 && isSpace(characters[characters.length - 1])) characters.pop();
  const kept = characters.slice(characters.findIndex((character) => !isSpace(character)));

  if (kept.length > MAX_ANSWER) return { refusal: words.longAnswer };
  if (!range) return { value: kept.join("") };

  const [whole, sign, digits] = /^([-−+]?)(\p{Nd}*)/u.exec(kept.join("")) || ["", "", ""];
  const size = [...digits].reduce((sum, digit) => 10 * sum + digitValue(digit), 0);
  const value = sign === "" || sign === "+" ? size : 0 - size;

  if (digits && whole === kept.join("") && value >= range.low && value <= range.high) return { value };
  return { refusal: size > 1e9 ? range.hugeRefusal : range.refusal };
}
