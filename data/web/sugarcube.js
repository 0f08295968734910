// The macros of a Twee export of format 2, and what they draw.
//
//   part NAME             A passage is made of these: "enter" runs as it is entered, and then "picture",
//                         "text", "prompt" and "choices" are shown.
//   borrow PASSAGE NAME   Shows a part of another passage.
//   say EXPRESSION        Shows a value as plain text. Unlike print, it is safe for what a player has typed.
//   offer ["stays"]       A choice: its label, and then any of: ask NAME, changes, reply, onward.
//                         The variable that it asks for must be in setup.story.
//   go, call PASSAGE      In "onward", "enter" or the story's "divert": where play goes next.
//   resume                Likewise, back to the passage that called.
//   halt REASON           Play cannot go on.
//   stats                 The variables that have labels.
//   begin SEED            Ends StoryInit.
/* global Macro, Scripting, jQuery, setup */
/* global answerField, beginPlay, borrowPart, fillIn, formatValue, isBlank, make, noticeList, presentPlay */
/* global presentValues, statItems, takeChoice, work */
"use strict";

/**
 * @param {string} className
 * @param {string} markup
 */
function wikified(className, markup) {
  const element = make("div", className, []);
  jQuery(element).wiki(markup);
  return element;
}

/**
 * A paragraph that comes out empty leaves no gap: at most two line ends follow one another, and none
 * comes first or last.
 * @param {HTMLElement} element
 */
function closeGaps(element) {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_ELEMENT | NodeFilter.SHOW_TEXT);
  /** @type {Node[][]} */
  const gaps = [[]];

  while (walker.nextNode()) {
    const node = walker.currentNode;
    if (node.nodeName === "BR") gaps[gaps.length - 1].push(node);
    else if (node.nodeName === "IMG" || !isBlank(node.nodeValue || "")) gaps.push([]);
  }
  gaps.forEach((ends, i) => jQuery(ends.slice(i === 0 || i === gaps.length - 1 ? 0 : 2)).remove());
  element.hidden = gaps.length === 1;
  return element;
}

/** @param {Exchange} exchange */
function replyOf({ reply }) {
  return closeGaps(jQuery(make("div", "talestead-reply", [])).html(reply)[0]);
}

/** @param {string} reason */
function faultNote(reason) {
  const title = make("strong", "", [setup.story.words.halted]);
  return make("p", "talestead-fault", [title, " ", make("span", "", [reason])]);
}

/**
 * @param {string} name
 * @param {string} markup
 * @returns {HTMLElement[]}
 */
function showPart(name, markup) {
  if (name === "enter" || (name === "choices" && presentPlay().halt)) return [];

  const part = wikified("talestead-" + name, markup);
  if (name !== "choices") return [closeGaps(part)];

  jQuery(part).children("br").remove();
  return part.querySelector(".talestead-choice") ? [part] : [part, faultNote(setup.story.words.stuck)];
}

/**
 * @param {TweeChoice} choice
 * @param {HTMLElement} label
 * @param {number} variable The one that it asks for, or -1.
 */
function showChoice(choice, label, variable) {
  const { variables, words } = setup.story;
  const text = `${label.textContent}`;

  if (variable < 0) {
    const link = make("a", "link-internal", [...label.childNodes]);
    jQuery(link).ariaClick({ one: true, role: "link" }, () => takeChoice(choice, text, null));
    return link;
  }
  return answerField(
    { variable: variables[variable], value: presentValues()[variable], words, label: [...label.childNodes] },
    (typed, value) => takeChoice(choice, fillIn(words.answered, text, formatValue(value)), { variable, value })
  ).element;
}

/**
 * Adds the status line, and what came of the choices that led here.
 * @param {HTMLElement} page
 */
function completePage(page) {
  const { arrival, stays, halt } = presentPlay();
  const status = make("div", "talestead-status", []);
  const reply = arrival && replyOf(arrival);
  const notices = arrival ? noticeList(arrival.notices) : [];
  const exchanges = stays.map((stay) => make("div", "talestead-exchange", [
    make("div", "talestead-taken", [stay.taken]), replyOf(stay), ...noticeList(stay.notices),
  ]));

  jQuery(page).children("br").remove();
  borrowPart(setup.story.everywhere, "status", status);
  jQuery(status).find("br").replaceWith(" ");

  // Notices follow the reply or, if there is none, the passage.
  const above = reply && !reply.hidden ? [make("div", "talestead-arrival", [reply, ...notices.splice(0)])] : [];
  const below = page.querySelector(".talestead-prompt, .talestead-choices");
  const news = make("div", "talestead-news", [...notices, ...exchanges]);
  page.prepend(...(status.hasChildNodes() ? [status] : []), ...above);
  if (below) below.before(news);
  else page.append(news);
  if (halt) page.append(faultNote(halt));
}

/**
 * @param {string} name
 * @param {(macro: any) => void} run Given SugarCube's context of the macro.
 * @param {object} [more] For Macro.add().
 */
function addMacro(name, run, more) {
  Macro.add(name, {
    ...more,
    handler() {
      run(this);
    },
  });
}

addMacro("part", ({ args: [name], payload, output }) => {
  const { wanted } = work;
  const markup = payload[0].contents.replace(/^\n|\n$/g, "");

  if (!wanted) output.append(...showPart(name, markup));
  else if (wanted.part === name && wanted.output) jQuery(wanted.output).wiki(markup);
  else if (wanted.part === name) jQuery.wiki(markup);
}, { tags: null });

addMacro("offer", ({ args, payload, output }) => {
  const find = (/** @type {string} */ name) => (
    payload.find((/** @type {{name: string}} */ each) => each.name === name) || { contents: "", args: [] });
  const [changes, reply, onward] = ["changes", "reply", "onward"].map((name) => find(name).contents);
  const control = showChoice({ stays: args[0] === "stays", changes, reply, onward },
    wikified("", payload[0].contents), setup.story.slots.indexOf(find("ask").args[0]));

  output.append(make("div", "talestead-choice", [control]));
}, { tags: ["ask", "changes", "reply", "onward"] });

addMacro("say", ({ args, output }) => {
  formatValue(Scripting.evalJavaScript(args.full)).split("\n").forEach((line, i) => {
    output.append(...(i > 0 ? ["\n", make("br", "", [])] : []), line);
  });
}, { skipArgs: true });

for (const kind of /** @type {Way["kind"][]} */ (["go", "call", "resume"])) {
  addMacro(kind, ({ args: [target] }) => {
    work.way = work.way || { kind, name: typeof target === "object" ? target.link : `${target}` };
  });
}

addMacro("halt", ({ args: [reason] }) => {
  presentPlay().halt = reason;
});
addMacro("borrow", ({ args: [passage, part], output }) => borrowPart(passage, part, output));
addMacro("stats", ({ output }) => output.append(make("ul", "stats", statItems(setup.story, presentValues()))));
addMacro("begin", ({ args: [seed] }) => beginPlay(seed));

jQuery(document).on(":passagerender", (/** @type {{content: HTMLElement}} */ event) => completePage(event.content));
jQuery(document).on(":passageend", (/** @type {{content: HTMLElement}} */ { content }) => {
  const latest = content.querySelector(".talestead-exchange:last-child");
  if (latest) latest.scrollIntoView();
});
