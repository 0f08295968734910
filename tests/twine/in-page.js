// The part of the comparison that runs in the browser, inside a published story.
/* eslint-env browser */
"use strict";

/**
 * @typedef {{text: string, optional: boolean}} Part Words on a page. A label need not also stand in the text.
 * @typedef {"link" | "text" | "check" | "radio" | "list" | "wait"} Kind
 * @typedef {object} Action What the walk did on a page.
 * @property {Kind} kind
 * @property {number} index Among the page's links, or among its controls of that kind.
 * @property {string} [value] What was typed; or what a list or a check box showed before.
 * @typedef {object} Page
 * @property {Part[]} parts
 * @property {Part[]} [first] As they first stood, on a page that counts down and then moves on by itself.
 * @property {string[]} links Their labels. That of a picture is empty.
 * @property {string[]} unused The labels of broken links and of the sidebar's, which the walk does not take.
 * @property {Part[]} [caption] SugarCube's StoryCaption, on arriving in a passage.
 * @property {boolean} [dialog]
 * @property {string} [error]
 * @property {Action} [action]
 * @typedef {{texts: string[], numeric: string[]}} Answers Texts that the story compares answers with, and the
 *   source of the prompts that it takes for numbers.
 */

/**
 * Runs before the story. Gives it seeded chance and a clock of its own, and defines window.walk().
 * It is sent as source text, so it can use nothing outside itself.
 * @param {number} seed
 * @param {Answers} answers
 */
module.exports = function instrument(seed, answers) {
  const LINK = "tw-link, .enchantment-link, .enchantment-mouseover, .enchantment-mouseout, a.macro-cycle, " +
    "a.link-internal:not(.link-disabled), a[data-passage]:not(.link-broken), button:enabled";
  const BROKEN = "tw-broken-link, .link-broken, .talestead-locked";
  const UNREAD = "tw-sidebar, tw-error, tw-dialog, .error-view, span.error, script, style";
  const CONTROLS = {
    text: "textarea, input:not([type]), input[type=text], input[type=number]",
    check: "input[type=checkbox]",
    radio: "input[type=radio]:not(:checked)",
    list: "select",
  };
  const PATIENCE = 60000;
  const GLIMPSE = 400; // A passage that is gone sooner was not there to be read.

  const generator = (state) => () => (state = (state * 48271) % 2147483647) / 2147483647;
  const chance = generator((seed * 1234567891) % 2147483647);
  const below = (count) => Math.floor(chance() * count);
  const oneOf = (list) => list[below(list.length)];
  Math.random = generator((seed * 987654323) % 2147483647);
  sessionStorage.clear();
  localStorage.clear();

  /** @type {Page[]} */
  const pages = [];

  // Restarting, or leaving for another site, ends the walk.
  let left = false;
  window.open = () => null;
  window.navigation.addEventListener("navigate", (event) => {
    if (event.destination.sameDocument) return;
    event.preventDefault();
    left = true;
  });

  let now = 0;
  let lastTimer = 0;
  const timers = new Map();
  const addTimer = (run, delay, period) => {
    timers.set(++lastTimer, { run, at: now + (Number(delay) || 0), period });
    return lastTimer;
  };
  window.setTimeout = (run, delay, ...rest) => addTimer(() => run(...rest), delay);
  window.setInterval = (run, delay, ...rest) => addTimer(() => run(...rest), delay, Math.max(Number(delay) || 0, 10));
  window.requestAnimationFrame = (run) => addTimer(() => run(now), 50);
  window.clearTimeout = window.clearInterval = window.cancelAnimationFrame = (id) => timers.delete(id);
  performance.now = () => now;
  Date.now = () => 1.7e12 + now;

  /** @returns {string} What a player might type in a field that holds `present`. */
  function invent(present, numeric) {
    if (numeric || /^\d+$/.test(present)) return oneOf(["1", "3", "7", "20", ...answers.texts.filter(Number)]);
    return answers.texts.length && chance() < 0.6 ? oneOf(answers.texts) : oneOf(["Ann", "Robin Lee", "42"]);
  }

  /** Notes a dialog, and decides on it. `suggested` is null unless it has a field. @returns {Action} */
  function answerDialog(text, links, suggested) {
    let action = { kind: "link", index: below(links.length) };
    if (suggested !== null) {
      const numeric = answers.numeric.some((source) => source.includes(text.trim().slice(0, 30)));
      const keep = chance() < 0.3 && !(numeric && suggested === "");
      action = { kind: "text", index: 0, value: keep ? suggested : invent(suggested, numeric) };
    }
    pages.push({ parts: [{ text, optional: false }], links, unused: [], dialog: true, action });
    return action;
  }
  // Both engines also report faults in scripts with alert(), and those are no part of the story.
  let fault;
  window.alert = (text) => {
    if (/^(An? (fatal )?error has occurred|Apologies! |Sorry to interrupt|There is a problem with this)/.test(text))
      fault = String(text).replace(/^.*\n+/, "").slice(0, 160);
    else answerDialog(String(text), ["OK"], null);
  };
  window.confirm = (text) => answerDialog(String(text), ["OK", "Cancel"], null).index === 0;
  window.prompt = (text = "", suggested = "") => answerDialog(String(text), ["OK"], String(suggested)).value;

  const all = (root, selector) => [...root.querySelectorAll(selector)];
  const label = (element) => element.textContent.trim();
  const visible = (element) => element.checkVisibility({ visibilityProperty: true });
  const shown = (element) => !element.closest(UNREAD) && visible(element);
  const fire = (element, ...types) =>
    types.forEach((type) => element.dispatchEvent(new Event(type, { bubbles: true })));
  const passage = () => all(document, "tw-passage, #passages .passage")
    .filter((element) => !element.closest(".transition-out, .passage-out")).pop();
  const present = (list) => (list.selectedOptions.length ? label(list.selectedOptions[0]) : "");

  /** @returns {Part[]} */
  function words(root) {
    const parts = [];
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT | NodeFilter.SHOW_ELEMENT);
    while (walker.nextNode()) {
      const node = walker.currentNode;
      const parent = node.parentElement;
      if (node.nodeType === Node.ELEMENT_NODE) {
        if (node.matches(`${CONTROLS.text}, select`) && shown(node))
          parts.push({ text: node.matches("select") ? present(node) : node.value, optional: true });
      } else if (node.data.trim() && shown(parent) && !parent.closest("select, textarea")) {
        const numbersLink = /^\W*\d\d?[.)]\W*$/.test(node.data);
        parts.push({ text: node.data, optional: numbersLink || parent.closest(`${LINK}, ${BROKEN}`) !== null });
      }
    }
    return parts;
  }

  /** A whole block or page that can be clicked is a link with no label. */
  function linksOf(root) {
    const links = all(root, LINK).filter((link) => shown(link) && !link.querySelector(LINK));
    return [...links.map((element) => ({ element, label: label(element) })),
      ...all(document, ".enchantment-clickblock").map((element) => ({ element, label: "" }))];
  }

  /** @returns {Page} */
  function read(root, arrived) {
    const caption = document.querySelector("#story-caption");
    const error = root.querySelector("tw-error, .error-view .error, span.error");
    const hasCaption = caption && document.querySelector("tw-passagedata[name=StoryCaption]") && visible(caption);
    return {
      parts: words(root),
      links: linksOf(root).map((link) => link.label),
      unused: [...all(root, BROKEN), ...all(document, "#story-caption a, #story-caption button, #menu-story a, " +
        "tw-sidebar tw-link")].map(label),
      // SugarCube draws it on arrival only, so after a click that stays it is out of date.
      caption: arrived && hasCaption ? words(caption) : undefined,
      error: error ? error.textContent.slice(0, 160) : fault,
    };
  }

  function answerHarloweDialog(dialog) {
    const buttons = all(dialog, "tw-link");
    const field = dialog.querySelector("input");
    const copy = dialog.cloneNode(true);
    all(copy, "tw-link, tw-error").forEach((element) => element.remove());
    const action = answerDialog(copy.textContent, buttons.map(label), field && field.value);
    if (field) field.value = action.value;
    buttons[action.index].click();
  }

  const withoutNumbers = (parts) => parts.map((part) => part.text).join("").replace(/[\d\s]/g, "");

  let changed = true;
  new MutationObserver(() => (changed = true)).observe(document, { childList: true, subtree: true });

  /** Lets a minute pass, answering dialogs, and noting each passage that moves on by itself. */
  async function settle(steps) {
    let root = passage();
    let since = now;
    let seen = null;
    for (let end = now + PATIENCE, turns = 0; turns < 6000 && pages.length < steps && !left; turns++) {
      for (let i = 0; i < 8; i++) await null;
      if (changed && passage() !== root) {
        if (seen) pages.push({ ...seen, action: { kind: "wait", index: 0 } });
        [root, since, seen, end] = [passage(), now, null, now + PATIENCE];
      }
      const [id, timer] = [...timers].reduce((a, b) => (a.length && a[1].at <= b[1].at ? a : b), []);
      const dialog = all(document, "tw-dialog").filter((element) => element.querySelector("tw-link")).pop();
      if (dialog && !dialog.closest(".transition-out") && !(timer && timer.at <= since + 100)) {
        answerHarloweDialog(dialog);
        [since, seen, end] = [now, null, now + PATIENCE];
        continue;
      }
      const notice = document.querySelector("#ui-dialog.open #ui-dialog-body.alert");
      if (notice) {
        answerDialog(notice.querySelector("p").textContent, ["OK"], null);
        window.SugarCube.Dialog.close();
        continue;
      }
      if (!timer || timer.at > end) break;
      if (root && timer.at - since >= GLIMPSE && (changed || !seen)) {
        const [before, look] = [seen, read(root, false)];
        const counts = before && withoutNumbers(before.parts) === withoutNumbers(look.parts);
        seen = { ...look, first: (before && before.first) || (counts ? before.parts : undefined) };
        changed = false;
      }
      now = timer.at;
      if (timer.period) timer.at += timer.period;
      else timers.delete(id);
      try {
        timer.run();
      } catch {
        // A fault in the story's own script stops that script only, as in any browser.
      }
    }
  }

  /** @returns {Action} */
  function operate(kind, index, control) {
    if (kind === "text") {
      const value = invent(control.value, control.type === "number");
      control.value = value;
      fire(control, "input", "change");
      for (const type of ["keydown", "keypress"])
        control.dispatchEvent(new KeyboardEvent(type, { key: "Enter", keyCode: 13, which: 13, bubbles: true }));
      return { kind, index, value };
    }
    if (kind === "list") {
      const value = present(control);
      do control.selectedIndex = (control.selectedIndex + 1) % control.length;
      while (control.selectedOptions[0].disabled && present(control) !== value);
      fire(control, "input", "change");
      return { kind, index, value };
    }
    const value = control.checked ? "☑" : "☐";
    control.click();
    return { kind, index, value };
  }

  const operated = new WeakSet();

  /** Takes a link or works a control, and notes which on the page. @returns {boolean} Whether there was any. */
  function act(root, page) {
    const links = linksOf(root);
    const controls = Object.entries(CONTROLS).flatMap(([kind, selector]) => all(root, selector)
      .filter((control) => shown(control) && !control.disabled && !control.readOnly && control.length !== 0)
      .map((control, index) => ({ kind, index, control })));
    const fresh = controls.filter(({ control }) => !operated.has(control));
    if (fresh.length && (!links.length || chance() < 0.6)) {
      const { kind, index, control } = oneOf(fresh);
      if (kind !== "list" || chance() < 0.5) operated.add(control);
      page.action = operate(kind, index, control);
    } else if (links.length) {
      page.action = { kind: "link", index: below(links.length) };
      const { element } = links[page.action.index];
      if (element.matches(".enchantment-mouseover, .enchantment-mouseout")) fire(element, "mouseover", "mouseout");
      else element.click();
    }
    return page.action !== undefined;
  }

  /** @returns {Promise<Page[]>} */
  window.walk = async (steps) => {
    for (let before = null; ;) {
      await settle(steps);
      if (left || pages.length >= steps) break;
      const root = passage();
      if (!root) throw new Error("the story shows no Harlowe or SugarCube passage");
      const page = read(root, root !== before);
      pages.push(page);
      before = root;
      fault = undefined;
      if (!act(root, page)) break;
    }
    return pages.slice(0, steps);
  };
};
