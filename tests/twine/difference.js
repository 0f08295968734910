// Compares one page of an engine with one step of talestead-cli, and finds the choice for what the walk did.
"use strict";

/**
 * @typedef {import("./in-page").Page} Page
 * @typedef {import("./in-page").Part} Part
 * @typedef {{key: string, label: string, ask: ?string}} Option
 * @typedef {object} Step As `play --json` prints it.
 * @property {string} node
 * @property {string} text
 * @property {?string} prompt
 * @property {?string} reply
 * @property {?string} status
 * @property {?number[]} rolls
 * @property {Option[]} options
 * @typedef {{agreed: number, after: string, engine: string, ours: string}} Parting Where two texts part.
 * @typedef {{words?: Parting, status?: Parting, missing?: string[], extra?: string[], fault?: string}} Difference
 */

const MARKS = { check: /^[☐☑]/, radio: /^○/, list: /^▾/ };
const LETTER = /-(?=\d)|[\p{L}\p{N}]/gu;

const normal = (text) => text.normalize("NFKC").replace(/\s+/g, " ");
/** Case, spacing and punctuation are not compared. */
const letters = (text) => (normal(text).match(LETTER) || []).map((sign) => sign.toLowerCase()).join("");
const nameOf = (label) => letters(label) || label.trim();
const isControl = (option) => option.ask !== null || /^[☐☑○◉▾]/.test(option.label);
const textOf = (step) => [step.reply, step.text, step.prompt].filter(Boolean).join(" ");

/** @returns {string[]} The text as written, before and after its first `count` letters. */
function cut(text, count) {
  const plain = normal(text);
  let passed = 0;
  const next = [...plain.matchAll(LETTER)].find(([sign]) => (passed += sign.toLowerCase().length) > count);
  return next ? [plain.slice(0, next.index), plain.slice(next.index)] : [plain, ""];
}

/**
 * @param {Part[]} parts
 * @param {string} text
 * @returns {Parting | undefined} Nothing if the text is those parts, with or without each optional one.
 */
function parting(parts, text) {
  const ours = letters(text);
  let ends = [0]; // Every place in ours that the parts so far can reach.
  let lost = 0;
  for (; lost < parts.length; lost++) {
    const part = letters(parts[lost].text);
    // A minus sign and its number may be two parts.
    const next = ends.flatMap((at) => (ours[at] === "-" && /-\s*$/.test(lost ? parts[lost - 1].text : "")
      ? [at, at + 1] : [at])).filter((at) => ours.startsWith(part, at)).map((at) => at + part.length);
    if (!next.length && !parts[lost].optional) break;
    ends = [...new Set(parts[lost].optional ? [...ends, ...next] : next)];
  }
  if (lost === parts.length && ends.includes(ours.length)) return undefined;

  const rest = parts.slice(lost).map((part) => part.text).join(" ");
  const theirs = letters(rest);
  const at = Math.max(...ends);
  let same = 0;
  while (same < theirs.length && theirs[same] === ours[at + same]) same++;
  // A number that is partly right is no nearer than one that is wrong.
  if (/\d/.test(theirs.charAt(same) + ours.charAt(at + same))) same = theirs.slice(0, same).replace(/\d+$/, "").length;
  const [before, after] = cut(text, at + same);
  const engine = cut(rest, same)[1];
  return { agreed: at + same, after: before.slice(-40), engine: engine.slice(0, 90), ours: after.slice(0, 90) };
}

/** @returns {Option[]} The choices that answer to no labelled link of the page. */
function leftOver(page, step) {
  const names = [...page.links.filter(Boolean), ...page.unused].map(nameOf);
  return step.options.filter((option) => {
    if (isControl(option)) return false;
    const at = names.indexOf(nameOf(option.label));
    if (at >= 0) names.splice(at, 1);
    return at < 0;
  });
}

/** @returns {Option | undefined} The choice that does what the walk did on this page. */
function choiceFor(page, step) {
  const { kind, index, value } = page.action;
  if (kind === "text") return step.options.filter((option) => option.ask !== null)[index];
  if (kind === "wait") return leftOver(page, step)[0];
  if (kind !== "link") {
    const option = step.options.filter(({ label }) => MARKS[kind].test(label))[index];
    const agrees = option && (kind === "list" ? letters(option.label).endsWith(letters(value))
      : kind === "radio" || option.label.startsWith(value));
    return agrees ? option : undefined;
  }
  const name = nameOf(page.links[index]);
  const alike = name ? step.options.filter((option) => !isControl(option) && nameOf(option.label) === name)
    : leftOver(page, step);
  // The only button of a dialog may have any label.
  if (page.dialog && page.links.length === 1 && step.options.length === 1) return step.options[0];
  return alike[page.links.slice(0, index).filter((label) => nameOf(label) === name).length] || alike[0];
}

/**
 * @param {Page} page
 * @param {Step} step
 * @param {Part[]} carried Words of the pages just before, for which Talestead had no step.
 * @returns {?Difference}
 */
function difference(page, step, carried) {
  const found = {};
  const { action } = page;
  if (page.dialog) {
    // The passage so far shows behind a dialog, and a prompt's question may be its choice's label.
    const ours = [textOf(step), ...step.options.filter(isControl).map((option) => option.label)].join(" ");
    if (!letters(ours).includes(letters(page.parts[0].text))) found.words = parting(page.parts, ours);
  } else {
    // The words beside a control may have become its label.
    const labels = step.options.filter(isControl).map((option) => letters(option.label));
    const against = (parts) => parting([...carried, ...parts].map(({ text, optional }) =>
      ({ text, optional: optional || labels.includes(letters(text)) })), textOf(step));
    found.words = against(page.parts) && against(page.first || page.parts);
    found.status = page.caption && parting(page.caption, step.status || "");
  }

  if (!page.dialog || (action.kind === "link" && page.links.length > 1)) {
    const ours = step.options.map((option) => nameOf(option.label));
    const missing = page.links.filter((label) => label && !ours.includes(nameOf(label)));
    const extra = leftOver(page, step).map((option) => option.label);
    const unlabelled = page.links.filter((label) => !label).length + Number(Boolean(action) && action.kind === "wait");
    if (missing.length) found.missing = missing;
    if (extra.length > unlabelled) found.extra = extra;
  }
  if (action && !found.missing && !choiceFor(page, step))
    found.fault = `no choice for ${action.kind} ${action.index + 1}${action.value ? ` (${action.value})` : ""}`;
  return Object.values(found).some(Boolean) ? found : null;
}

module.exports = { choiceFor, difference };
