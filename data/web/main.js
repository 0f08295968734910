// Reads the story out of the page, and joins the controls to the play.
/* global Keys, Progress, byId, showConversation, showMoment, showSettings, systemDark */
"use strict";

// In milliseconds.
const DOUBLE_CLICK_TIME = 400;

/** @returns {Story} */
function readStory() {
  const story = JSON.parse(`${byId("outline").textContent}`);
  story.passages = JSON.parse(`${byId("passages").textContent}`);
  return story;
}

/** @param {Element | null | undefined} element */
function focusOn(element) {
  const start = element instanceof HTMLElement ? element : byId("page");
  start.tabIndex = -1;
  start.focus({ preventScroll: true });
}

/** To the top, or to the latest reply with as many of the choices as fit under it. */
function scrollToNews() {
  const latest = byId("conversation").lastElementChild;
  if (latest) latest.scrollIntoView();
  else scrollTo(0, 0);
}

function main() {
  const seed = /^#seed=(\d+)$/.exec(location.hash);
  const progress = new Progress(readStory(), seed ? Number(seed[1]) : NaN);
  const keys = new Keys(byId("choices"), goBack);
  let movedAt = -Infinity;

  /** @param {boolean} moved */
  function follow(moved) {
    if (!moved) return;

    movedAt = performance.now();
    keys.forget();
    showMoment(progress, choose);
    scrollToNews();
    // On a new element, or a screen reader would not notice that the passage is another.
    focusOn(byId("conversation").lastElementChild ||
      ["reply", "heading", "text"].map((id) => byId(id).firstElementChild).find(Boolean));
  }

  /** @type {Choose} */
  function choose(key, typed) {
    follow(progress.choose(key, typed));
  }

  function goBack() {
    follow(progress.back());
  }

  function keepSettings() {
    progress.save();
    showSettings(progress);
  }

  // The second half of a double click lands on a new button, which would take it for a first.
  byId("page").addEventListener("click", (event) => {
    if (event.detail > 1 && performance.now() - movedAt < DOUBLE_CLICK_TIME) event.stopPropagation();
  }, true);

  byId("earlier").addEventListener("click", () => {
    showConversation(progress.play, Infinity);
    focusOn(byId("conversation").firstElementChild);
  });
  for (const id of ["back", "closing-back"]) byId(id).addEventListener("click", goBack);
  for (const id of ["again", "closing-again"]) {
    byId(id).addEventListener("click", () => follow(progress.playAgain()));
  }
  for (const id of ["show-variables", "show-stats"]) {
    byId(id).addEventListener("click", () => {
      progress.showsVariables = !progress.showsVariables;
      keepSettings();
    });
  }
  byId("dark").addEventListener("click", () => {
    const dark = !document.documentElement.classList.contains("dark");
    progress.dark = dark === systemDark.matches ? null : dark;
    keepSettings();
  });
  systemDark.addEventListener("change", () => showSettings(progress));
  addEventListener("hashchange", () => location.reload());

  byId("tools").hidden = byId("back").hidden = byId("page").hidden = false;
  showMoment(progress, choose);
  if (progress.play.now.stayed) scrollToNews();
}

main();
