// Draws the present moment. The story's words reach the page as text nodes only, never as HTML.
/* global BOLD, ITALIC, answerField, fillIn, isBlank, make, makeScene, noticeList, plainText, statItems */
/* exported byId, showConversation, showMoment, showSettings */
"use strict";

/** @typedef {(key: string, typed?: string) => void} Choose */

const REPLIES_AT_FIRST = 12;

const systemDark = matchMedia("(prefers-color-scheme: dark)");

/** @param {string} id */
function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * Hides the element if there is nothing to put in it.
 * @param {string} id
 * @param {(Node | string)[] | string | null | undefined} content
 */
function fill(id, content) {
  const element = byId(id);
  const children = Array.isArray(content) ? content : content ? [content] : [];

  element.textContent = "";
  children.forEach((child) => element.append(child));
  element.hidden = children.length === 0;
}

/** @param {Run} run */
function runNode({ text, style }) {
  const inner = style & ITALIC ? make("em", "", [text]) : text;
  return style & BOLD ? make("strong", "", [inner]) : inner;
}

/**
 * One that comes out empty leaves no gap.
 * @param {Styled} styled
 */
function paragraphs({ runs }) {
  const made = [make("p", "", [])];

  for (const { text, style } of runs) {
    text.split("\n\n").forEach((part, i) => {
      if (i > 0) made.push(make("p", "", []));
      if (part) made[made.length - 1].append(runNode({ text: part, style }));
    });
  }
  return made.filter(({ textContent }) => !isBlank(`${textContent}`));
}

/**
 * @param {Story} story
 * @param {Moment} moment
 */
function takenParagraphs({ words }, { taken, answer }) {
  if (!taken) return [];
  return paragraphs(plainText(answer ? fillIn(words.answered, taken.label.text, answer.text) : taken.label.text));
}

/**
 * The choices that stayed in the passage, each with its reply.
 * @param {Story} story
 * @param {Moment[]} moments
 */
function exchanges(story, moments) {
  return moments.map((moment) => make("div", "exchange", [
    make("div", "taken", takenParagraphs(story, moment)), ...paragraphs(moment.reply), ...noticeList(moment.notices),
  ]));
}

/**
 * @param {Story} story
 * @param {Passage["picture"]} picture
 */
function pictureNodes({ words }, picture) {
  if (!picture) return [];

  const standIn = make("p", "stand-in", [picture.alt ? picture.alt + "\n" : "", words.noPicture]);
  const block = document.getElementById("picture-" + picture.number);
  if (!block) return [standIn];

  const image = new Image();
  image.alt = picture.alt === null ? words.picture : picture.alt;
  image.addEventListener("error", () => image.replaceWith(standIn));
  image.src = block.textContent || "";
  return [image];
}

/**
 * One that cannot be taken stays in the tab order, so that a screen reader reaches its reason.
 * @param {Choice} choice
 */
function choiceButton({ label, reason }) {
  const words = make("span", "words", [make("span", "label", label.runs.map(runNode))]);
  const button = make("button", "choice", [words]);

  if (reason) {
    button.setAttribute("aria-disabled", "true");
    words.append(make("span", "reason", reason.runs.map(runNode)));
  }
  return button;
}

/**
 * @param {Play} play
 * @param {Choice} choice
 * @param {Choose} choose
 */
function choiceItem({ story: { variables, words }, now }, choice, choose) {
  const { option: { key, ask }, shownKey, label, reason } = choice;
  const field = ask === undefined || reason ? null : answerField(
    { variable: variables[ask], value: now.values[ask], words, label: label.runs.map(runNode) },
    (typed) => choose(key, typed));
  const row = field ? make("div", "choice asking", [field.element]) : choiceButton(choice);
  const control = field ? field.input : row;
  const badge = make("kbd", "", [shownKey]);

  badge.setAttribute("aria-hidden", "true");
  row.prepend(badge);
  Object.assign(control.dataset, { key, shownKey });
  if (/^[^\s+]$/u.test(shownKey)) control.setAttribute("aria-keyshortcuts", shownKey);
  if (!field) row.addEventListener("click", () => choose(key));
  return make("li", "", [row]);
}

/**
 * @param {Progress} progress
 * @param {string | null} fault
 */
function showClosing({ story, play, endings }, fault) {
  const { passage } = play.now;
  const verdict = play.hasEnded ? story.words[passage.outcome || "end"] : story.words.halted;
  const title = play.hasEnded && passage.title;

  byId("closing").hidden = !play.hasEnded && !fault;
  if (byId("closing").hidden) return;

  const all = story.endings.map((index) => story.passages[index]);
  const found = all.filter(({ id }) => endings.has(id));
  const count = story.words.endings.replace("{found}", `${found.length}`).replace("{all}", `${all.length}`);
  const titles = found.map((ending) => ending.title).filter(Boolean);

  byId("closing").dataset.outcome = (play.hasEnded && passage.outcome) || "";
  fill("verdict", title ? verdict : null);
  fill("closing-title", title || verdict);
  fill("note", fault || (all.length > 1 ? count : null));
  fill("found", !fault && found.length > 1 ? titles.join(" · ") : null);
}

/** @param {Progress} progress */
function variableItems({ story, play }) {
  const before = play.moments[Math.max(play.moments.length - 2, 0)];

  return story.variables.flatMap(({ name }, i) => {
    if (story.format >= 2 || name.startsWith("_")) return [];

    const value = play.now.values[i];
    const shown = typeof value === "boolean" ? story.words[value ? "yes" : "no"]
      : typeof value === "string" ? `“${value}”` : value;
    const parts = [make("bdi", "", [name]), " ", make("bdi", "value", [`${shown}`])];
    return [make("li", value === before.values[i] ? "" : "changed", parts)];
  });
}

/** @param {Progress} progress */
function showSettings(progress) {
  const dark = progress.dark === null ? systemDark.matches : progress.dark;
  const items = variableItems(progress);
  const stats = statItems(progress.story, progress.play.now.values);

  document.documentElement.className = dark ? "dark" : "light";
  byId("dark").setAttribute("aria-pressed", `${dark}`);
  for (const id of ["show-variables", "show-stats"]) {
    byId(id).setAttribute("aria-pressed", `${progress.showsVariables}`);
    byId(id).hidden = (id === "show-stats" ? stats : items).length === 0;
  }
  fill("stats", stats);
  byId("panel").hidden = stats.length === 0;
  byId("panel").classList.toggle("open", progress.showsVariables);
  fill("variables", items);
  byId("strip").hidden = items.length === 0 || !progress.showsVariables;
}

/**
 * @param {Play} play
 * @returns {number} The place among its moments of the one that came to this passage.
 */
function findArrival({ moments }) {
  let at = moments.length - 1;
  while (moments[at].stayed) at--;
  return at;
}

/**
 * @param {Play} play
 * @param {number} most
 */
function showConversation(play, most) {
  const stays = play.moments.slice(findArrival(play) + 1);

  fill("conversation", exchanges(play.story, stays.slice(-most)));
  byId("earlier").hidden = stays.length <= most;
}

/**
 * Notices follow the reply or, if there is none, the passage.
 * @param {Story} story
 * @param {Moment} moment
 */
function showArrival(story, moment) {
  const { passage } = moment;
  const reply = paragraphs(moment.reply);
  const notices = noticeList(moment.notices);

  fill("taken", takenParagraphs(story, moment));
  fill("reply", reply.length > 0 ? [...reply, ...notices] : null);
  fill("notices", reply.length > 0 ? null : notices);
  fill("heading", passage.title && !passage.ending ? [make("span", "", [passage.title])] : null);

  // Loaded again, it would move the replies under it.
  if (byId("picture").dataset.passage !== passage.id) fill("picture", pictureNodes(story, passage.picture));
  byId("picture").dataset.passage = passage.id;
}

/**
 * After a choice that stayed, a screen reader is given what has changed in it along with the reply.
 * @param {Styled} text
 */
function showText(text) {
  const before = new Set([...byId("text").children].map(({ textContent }) => textContent));
  const made = paragraphs(text);
  const changed = made.map(({ textContent }) => `${textContent}`).filter((words) => !before.has(words));
  const latest = byId("conversation").lastElementChild;

  fill("text", made);
  if (latest && before.size > 0 && changed.length > 0) latest.append(make("span", "spoken", [changed.join(" ")]));
}

/**
 * @param {Progress} progress
 * @param {Choose} choose
 */
function showMoment(progress, choose) {
  const { story, play } = progress;
  const scene = makeScene(play);
  const notice = progress.brokenRoute ? story.words.changed : progress.isKept ? "" : story.words.notSaved;

  if (byId("notice").textContent !== notice) fill("notice", notice);
  fill("author", story.author);
  fill("status", story.everywhere.text ? scene.status.runs.map(runNode) : null);
  showArrival(story, play.moments[findArrival(play)]);
  showConversation(play, REPLIES_AT_FIRST);
  showText(scene.text);
  fill("prompt", paragraphs(scene.prompt));
  fill("choices", scene.choices.map((choice) => choiceItem(play, choice, choose)));
  showClosing(progress, scene.fault);
  showSettings(progress);

  byId("page").dir = getComputedStyle(byId("text")).direction;
  for (const id of ["back", "closing-back"]) byId(id).setAttribute("aria-disabled", `${!progress.canGoBack}`);
}
