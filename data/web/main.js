// Reads the story out of the page, and joins the controls to the play.
/* global Keys, Progress, byId, showMoment, showSettings, systemDark */
"use strict";

// In milliseconds.
const DOUBLE_CLICK_TIME = 400;

/** @returns {Story} */
function readStory() {
  const story = JSON.parse(`${byId("outline").textContent}`);
  story.passages = JSON.parse(`${byId("passages").textContent}`);
  return story;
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
    showMoment(progress);
    scrollTo(0, 0);
    // On a new element, or a screen reader would not notice that the passage is another.
    const first = byId("heading").firstElementChild || byId("text").firstElementChild;
    const start = first instanceof HTMLElement ? first : byId("page");
    start.tabIndex = -1;
    start.focus({ preventScroll: true });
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

  byId("choices").addEventListener("click", ({ target }) => {
    const button = target instanceof Element && target.closest("button");
    if (button) follow(progress.choose(`${button.dataset.key}`));
  });
  for (const id of ["back", "closing-back"]) byId(id).addEventListener("click", goBack);
  for (const id of ["again", "closing-again"]) {
    byId(id).addEventListener("click", () => follow(progress.playAgain()));
  }
  byId("show-variables").addEventListener("click", () => {
    progress.showsVariables = !progress.showsVariables;
    keepSettings();
  });
  byId("dark").addEventListener("click", () => {
    const dark = !document.documentElement.classList.contains("dark");
    progress.dark = dark === systemDark.matches ? null : dark;
    keepSettings();
  });
  systemDark.addEventListener("change", () => showSettings(progress));
  addEventListener("hashchange", () => location.reload());

  byId("tools").hidden = byId("back").hidden = byId("page").hidden = false;
  showMoment(progress);
}

main();
