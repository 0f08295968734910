// Draws the present moment. The story's words reach the page as text nodes only, never as HTML.
/* global BOLD, ITALIC, answerField, fillIn, isBlank, make, makeScene, noticeList, plainText, statItems */
/* exported byId, embeddedFile, fill, paragraphs, pictureNodes, takenParagraphs */
/* exported showConversation, showCover, showMoment, showNotice, showSettings */
"use strict";

/** @typedef {(key: string, typed?: string) => void} Choose */

const REPLIES_AT_FIRST = 12;

const systemDark = matchMedia("(prefers-color-scheme: dark)");

/** @param {string} id */
function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {number} number
 * @returns {string} A data: address, or nothing if that file was left out.
 */
function embeddedFile(number) {
  const block = document.getElementById("file-" + number);
  return block ? `${block.textContent}` : "";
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
  const address = embeddedFile(picture.number);
  if (!address) return [standIn];

  const image = new Image();
  image.alt = picture.alt === null ? words.picture : picture.alt;
  image.addEventListener("error", () => image.replaceWith(standIn));
  image.src = address;
  return [image];
}

/**
 * One that cannot be taken stays in the tab order, so that a screen reader reaches its reason.
 * @param {Choice} choice
 * @param {PageWords} pageWords
 */
function choiceButton({ label, reason, isBroken }, pageWords) {
  const words = make("span", "words", [make("span", "label", label.runs.map(runNode))]);
  const button = make("button", "choice", [words]);

  if (reason) {
    button.setAttribute("aria-disabled", "true");
    words.append(make("span", "reason", isBroken ? [pageWords.brokenChoice] : reason.runs.map(runNode)));
  }
  return button;
}

/**
 * @param {Play} play
 * @param {Choice} choice
 * @param {Choose} choose
 */
function choiceItem({ story: { variables, words, pageWords }, now }, choice, choose) {
  const { option: { key, ask }, shownKey, label, reason } = choice;
  const field = ask === undefined || reason ? null : answerField(
    { variable: variables[ask], value: now.values[ask], words, label: label.runs.map(runNode) },
    (typed) => choose(key, typed));
  const row = field ? make("div", "choice asking", [field.element]) : choiceButton(choice, pageWords);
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
  byId("announcement").textContent = "";
  if (byId("closing").hidden) return;

  const all = story.endings.map((index) => story.passages[index]);
  const found = all.filter(({ id }) => endings.has(id));
  const count = story.words.endings.replace("{found}", `${found.length}`).replace("{all}", `${all.length}`);
  const titles = found.map((ending) => ending.title).filter(Boolean);

  byId("closing").dataset.outcome = (play.hasEnded && passage.outcome) || "";
  fill("verdict", title ? verdict : null);
  fill("closing-title", title || verdict);
  // What is wrong with a story is for its author, who has the checker.
  fill("note", play.fault ? story.pageWords.brokenStory : fault || (all.length > 1 ? count : null));
  fill("found", !fault && found.length > 1 ? titles.join(" · ") : null);
  // The focus is at the top of the passage, from where a screen reader would not know that it is the last.
  byId("announcement").append(make("span", "", [
    ["verdict", "closing-title", "note"].map((id) => byId(id).textContent).filter(Boolean).join(". ")]));
}

/** @param {Progress} progress */
function showSettings({ story, play, settings }) {
  const dark = settings.dark === null ? systemDark.matches : settings.dark;
  const stats = statItems(story, play.now.values);

  document.documentElement.className = dark ? "dark" : "light";
  byId("dark").setAttribute("aria-pressed", `${dark}`);
  byId("mute").setAttribute("aria-pressed", `${settings.isMuted}`);
  byId("mute").hidden = !story.hasSound;
  byId("show-stats").setAttribute("aria-pressed", `${settings.showsStats}`);
  byId("show-stats").hidden = byId("panel").hidden = stats.length === 0;
  byId("panel").classList.toggle("open", settings.showsStats);
  fill("stats", stats);
}

/**
 * @param {Progress} progress
 * @param {boolean} lacksSound
 */
function showNotice(progress, lacksSound) {
  const words = progress.story.pageWords;
  const mayUndo = progress.earlier !== null && progress.play.moments.length === 1;
  const notice = [
    progress.hasFollowed && words.otherTab, progress.hasFallenBack && words.changed, mayUndo && words.startedAgain,
    !progress.isKept && words.notSaved, lacksSound && words.noSound,
  ].filter(Boolean).join(" ");

  // Written again, it would be read out again.
  if (byId("notice").textContent !== notice) byId("notice").textContent = notice;
  byId("notices-bar").classList.toggle("notice", notice !== "");
  byId("undo").hidden = !mayUndo;
  byId("ask-earlier").hidden = progress.earlier === null;
}

/** @param {Progress} progress */
function showCover({ story, play }) {
  if (!story.cover) return;

  fill("cover-picture", story.cover.picture && story.cover.picture.number
    ? pictureNodes(story, story.cover.picture) : null);
  fill("cover-author", story.author);
  fill("blurb", paragraphs(plainText(story.cover.blurb || "")));
  fill("begin", story.pageWords[play.moments.length > 1 ? "resume" : "begin"]);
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

  fill("author", story.author);
  fill("status", story.everywhere.text ? scene.status.runs.map(runNode) : null);
  showArrival(story, play.moments[findArrival(play)]);
  showConversation(play, REPLIES_AT_FIRST);
  showText(scene.text);
  fill("prompt", paragraphs(scene.prompt));
  fill("choices", scene.choices.map((choice) => choiceItem(play, choice, choose)));
  showClosing(progress, scene.fault);

  byId("page").dir = getComputedStyle(byId("text")).direction;
  for (const id of ["back", "closing-back"]) {
    byId(id).hidden = !story.mayGoBack;
    byId(id).setAttribute("aria-disabled", `${!progress.canGoBack}`);
  }
}
