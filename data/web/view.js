// Draws the present moment. The story's words reach the page as text nodes only, never as HTML.
/* global BOLD, ITALIC, plainText */
/* exported byId, showMoment, showSettings */
"use strict";

const systemDark = matchMedia("(prefers-color-scheme: dark)");

/** @param {string} id */
function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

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

/** @param {Styled} styled */
function paragraphs(styled) {
  const made = styled.text ? [make("p", "", [])] : [];

  for (const { text, style } of styled.text ? styled.runs : []) {
    text.split("\n\n").forEach((part, i) => {
      if (i > 0) made.push(make("p", "", []));
      if (part) made[made.length - 1].append(runNode({ text: part, style }));
    });
  }
  return made;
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
function choiceItem({ option, label, reason }) {
  const badge = make("kbd", "", [option.key]);
  const words = make("span", "words", [make("span", "label", label.runs.map(runNode))]);
  const button = make("button", "choice", [badge, words]);

  badge.setAttribute("aria-hidden", "true");
  button.dataset.key = option.key;
  if (/^[^\s+]$/u.test(option.key)) button.setAttribute("aria-keyshortcuts", option.key);
  if (reason) {
    button.setAttribute("aria-disabled", "true");
    words.append(make("span", "reason", reason.runs.map(runNode)));
  }
  return make("li", "", [button]);
}

/**
 * @param {Progress} progress
 * @param {string | null} fault
 */
function showClosing({ story, play, endings }, fault) {
  const { passage } = play.now;
  const verdict = passage.ending ? story.words[passage.outcome || "end"] : story.words.halted;
  const title = passage.ending && passage.title;

  byId("closing").hidden = !passage.ending && !fault;
  if (byId("closing").hidden) return;

  const all = story.endings.map((index) => story.passages[index]);
  const found = all.filter(({ id }) => endings.has(id));
  const count = story.words.endings.replace("{found}", `${found.length}`).replace("{all}", `${all.length}`);
  const titles = found.map((ending) => ending.title).filter(Boolean);

  byId("closing").dataset.outcome = passage.outcome || "";
  fill("verdict", title ? verdict : null);
  fill("closing-title", title || verdict);
  fill("note", fault || (all.length > 1 ? count : null));
  fill("found", !fault && found.length > 1 ? titles.join(" · ") : null);
}

/** @param {Progress} progress */
function variableItems({ story, play }) {
  const before = play.moments[Math.max(play.moments.length - 2, 0)];

  return story.variables.flatMap(({ name }, i) => {
    if (name.startsWith("_")) return [];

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

  document.documentElement.className = dark ? "dark" : "light";
  byId("dark").setAttribute("aria-pressed", `${dark}`);
  byId("show-variables").setAttribute("aria-pressed", `${progress.showsVariables}`);
  byId("show-variables").hidden = items.length === 0;
  fill("variables", items);
  byId("strip").hidden = items.length === 0 || !progress.showsVariables;
}

/** @param {Progress} progress */
function showMoment(progress) {
  const { story, play } = progress;
  const { passage, taken } = play.now;
  const scene = play.scene();
  const notice = progress.brokenRoute ? story.words.changed : progress.isKept ? "" : story.words.notSaved;

  if (byId("notice").textContent !== notice) fill("notice", notice);
  fill("author", story.author);
  fill("taken", taken && paragraphs(plainText(taken.label.text)));
  fill("heading", passage.title && !passage.ending ? [make("span", "", [passage.title])] : null);
  fill("picture", pictureNodes(story, passage.picture));
  fill("text", paragraphs(scene.text));
  fill("prompt", paragraphs(scene.prompt));
  fill("choices", scene.choices.map(choiceItem));
  showClosing(progress, scene.fault);
  showSettings(progress);

  byId("page").dir = getComputedStyle(byId("text")).direction;
  for (const id of ["back", "closing-back"]) byId(id).setAttribute("aria-disabled", `${!progress.canGoBack}`);
}
