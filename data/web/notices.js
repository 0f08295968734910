// What a player is told when a choice has changed variables that have labels, as in src/story/notices.c.
/* global fillIn, formatValue, lose */
/* exported describeValue, listNotices */
"use strict";

/**
 * @typedef {{text: string, isLoss: boolean}} Notice
 * @typedef {{variable: number, text: string}} Answer What was typed, as it was stored.
 */

/**
 * @param {Value} value
 * @param {Words} words
 */
function describeValue(value, words) {
  return typeof value === "boolean" ? words[value ? "yes" : "no"] : formatValue(value) || words.nothing;
}

/**
 * @param {{variables: Variable[], words: Words}} story
 * @param {Value[]} before
 * @param {Value[]} after
 * @param {Answer | null} answer Players need not be told what they have just typed.
 * @returns {Notice[]}
 */
function listNotices({ variables, words }, before, after, answer) {
  return variables.flatMap(({ label }, i) => {
    const [old, now] = [before[i], after[i]];

    if (label === undefined || old === now) return [];
    if (answer && answer.variable === i && answer.text === formatValue(now)) return [];
    if (Array.isArray(old) && Array.isArray(now)) {
      return [lose(now, old), lose(old, now)].flatMap((items, side) => items.length === 0 ? []
        : [{ text: fillIn(side ? words.lost : words.gained, formatValue(items)), isLoss: side === 1 }]);
    }
    if (typeof old === "number" && typeof now === "number") {
      return [{ text: `${label} ${now < old ? "−" : "+"}${Math.abs(now - old)}`, isLoss: now < old }];
    }
    return [{ text: fillIn(words.stat, label, describeValue(now, words)), isLoss: false }];
  });
}
