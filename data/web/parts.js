// The parts of a page that the web player and a Twee export both have: fields, notices and stats. A story's
// words and a player's answers reach the page as text nodes only, never as HTML.
/* global describeValue, formatValue, readAnswer */
/* exported answerField, make, noticeList, statItems */
"use strict";

/**
 * @param {string} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
function make(tag, className, children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  children.forEach((child) => element.append(child));
  return element;
}

/**
 * @param {Notice[]} notices
 * @returns {HTMLElement[]} Empty if there are none.
 */
function noticeList(notices) {
  const items = notices.map(({ text, isLoss }) => make("li", isLoss ? "loss" : "", [make("bdi", "", [text])]));
  return items.length > 0 ? [make("ul", "notices", items)] : [];
}

/**
 * @param {Variable} variable
 * @param {number} value
 * @returns {HTMLElement[]} Empty unless it has both ends of a range.
 */
function statBar({ label, range }, value) {
  if (!range || range.low <= -1e9 || range.high >= 1e9) return [];

  const level = make("span", "", []);
  const bar = make("span", "bar", [level]);
  level.style.width = `${range.high > range.low ? 100 * (value - range.low) / (range.high - range.low) : 100}%`;
  bar.setAttribute("role", "meter");
  for (const [name, text] of Object.entries({ label, valuemin: range.low, valuemax: range.high, valuenow: value })) {
    bar.setAttribute("aria-" + name, `${text}`);
  }
  return [bar];
}

/**
 * One for each variable that has a label.
 * @param {{variables: Variable[], words: Words}} story
 * @param {Value[]} values
 */
function statItems({ variables, words }, values) {
  return variables.flatMap((variable, i) => {
    if (variable.label === undefined) return [];

    const value = values[i];
    const label = make("bdi", "stat-label", [variable.label]);
    if (Array.isArray(value) && value.length > 0) {
      const items = value.map((item) => make("li", "", [make("bdi", "", [item])]));
      return [make("li", "stat", [label, " ", make("ul", "items", items)])];
    }

    const bar = typeof value === "number" ? statBar(variable, value) : [];
    const top = bar.length > 0 && variable.range && variable.range.low >= 0 ? ` / ${variable.range.high}` : "";
    const shown = make("bdi", formatValue(value) ? "stat-value" : "stat-value empty", [describeValue(value, words)]);
    if (top) shown.append(make("span", "stat-top", [top]));
    return [make("li", "stat", [label, " ", shown, ...bar])];
  });
}

/**
 * A field beside its button. An answer that is refused stays in the field, with the reason under it.
 * @param {{variable: Variable, value: Value, words: Words, label: (Node | string)[]}} question
 * @param {(typed: string, value: Value) => void} take
 */
function answerField({ variable, value, words, label }, take) {
  const input = document.createElement("input");
  const button = make("button", "", label);
  const refusal = make("span", "refusal", []);

  function submit() {
    const read = readAnswer(variable, input.value, words);
    if ("value" in read) {
      take(input.value, read.value);
      return;
    }
    // A new element each time, or a screen reader would not say the same reason twice.
    refusal.textContent = "";
    refusal.append(make("span", "", [read.refusal]));
    input.setAttribute("aria-invalid", "true");
    input.focus();
    refusal.scrollIntoView({ block: "nearest" });
  }

  Object.assign(input, { type: "text", value: formatValue(value), dir: "auto", autocomplete: "off" });
  if (variable.range && variable.range.low >= 0) input.inputMode = "numeric";
  input.setAttribute("enterkeyhint", "go");
  input.setAttribute("aria-label", `${button.textContent}`);
  refusal.setAttribute("role", "alert");

  button.addEventListener("click", submit);
  input.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    if (!event.repeat) submit();
  });
  input.addEventListener("input", () => {
    refusal.textContent = "";
    input.removeAttribute("aria-invalid");
  });
  return { input, element: make("span", "answer", [input, button, refusal]) };
}
