// Reads the story out of the page, and joins the controls to the play.
/* global BrowserHistory, Keys, Progress, Sound, byId, embeddedFile, fill, showConversation, showCover, showMoment */
/* global showNotice, showSettings, systemDark, transcriptNodes */
"use strict";

// In milliseconds.
const DOUBLE_CLICK_TIME = 400;

/** @returns {Story} */
function readStory() {
  const story = JSON.parse(`${byId("outline").textContent}`);
  story.passages = JSON.parse(`${byId("passages").textContent}`);
  return story;
}

/**
 * If the browser cannot read it, the theme's typeface stays.
 * @param {number} number
 */
function loadFont(number) {
  if (number === 0) return;
  new FontFace("Story Font", `url("${embeddedFile(number)}")`).load()
    .then((face) => /** @type {any} */ (document.fonts).add(face), () => {});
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

/**
 * @param {string[]} ids
 * @param {() => unknown} action
 */
function onClick(ids, action) {
  for (const id of ids) byId(id).addEventListener("click", () => action());
}

class Player {
  /** @param {Progress} progress */
  constructor(progress) {
    this.progress = progress;
    this.sound = new Sound(() => this.showState());
    this.keys = new Keys(byId("page"), () => this.follow(progress.back()));
    this.history = new BrowserHistory(() => this.follow(progress.back()), () => this.follow(progress.forward()));
    this.movedAt = -Infinity;

    this.connectMoves();
    this.connectPlayAgain();
    this.connectSettings();
    this.connectWindow();

    byId("tools").hidden = false;
    this.setCovered(progress.story.cover !== undefined);
    this.show();
    if (progress.story.cover) byId("begin").focus({ preventScroll: true });
    else if (progress.play.now.stayed) scrollToNews();
  }

  /** @param {boolean} isCovered */
  setCovered(isCovered) {
    document.body.classList.toggle("covered", isCovered);
    byId("cover").hidden = !isCovered;
    byId("page").hidden = isCovered;
  }

  /** All that can change without a move. */
  showState() {
    const { progress, sound } = this;

    showSettings(progress);
    showNotice(progress, sound.hasFailed);
    sound.setMusic(byId("cover").hidden ? progress.play.now.music : 0, progress.settings.isMuted);
  }

  show() {
    if (!byId("cover").hidden) showCover(this.progress);
    showMoment(this.progress, (key, typed) => this.advance(this.progress.choose(key, typed)));
    this.showState();
  }

  /** @param {boolean} moved */
  follow(moved) {
    if (!moved) return false;

    this.movedAt = performance.now();
    this.keys.forget();
    this.sound.hasFailed = false;
    if (!this.progress.play.now.stayed) this.sound.playOnce(0);
    this.setCovered(false);
    this.show();
    scrollToNews();
    // On a new element, or a screen reader would not notice that the passage is another.
    focusOn(byId("conversation").lastElementChild ||
      ["reply", "heading", "text"].map((id) => byId(id).firstElementChild).find(Boolean));
    return true;
  }

  /** @param {boolean} moved To a moment that is new, and not only returned to. */
  advance(moved) {
    const { story, play, hasFollowed } = this.progress;

    this.sound.isAwake = true;
    if (!this.follow(moved) || hasFollowed) return;

    if (story.mayGoBack) this.history.addEntry();
    if (play.now.sound) this.sound.playOnce(play.now.sound);
  }

  connectMoves() {
    const { progress, sound } = this;

    // The second half of a double click lands on a new button, which would take it for a first.
    byId("page").addEventListener("click", (event) => {
      if (event.detail > 1 && performance.now() - this.movedAt < DOUBLE_CLICK_TIME) event.stopPropagation();
    }, true);

    onClick(["back", "closing-back"], () => this.follow(progress.back()));
    onClick(["earlier"], () => {
      showConversation(progress.play, Infinity);
      focusOn(byId("conversation").firstElementChild);
    });
    onClick(["begin"], () => {
      sound.isAwake = true;
      this.follow(true);
      if (progress.play.moments.length === 1) sound.playOnce(progress.play.now.sound);
    });
  }

  connectPlayAgain() {
    const { progress } = this;
    const dialog = /** @type {any} */ (byId("ask"));

    onClick(["again", "closing-again"], () => {
      this.keys.forget();
      dialog.showModal();
    });
    onClick(["ask-cancel", "ask-again", "ask-earlier"], () => dialog.close());
    onClick(["ask-again"], () => this.advance(progress.playAgain()));
    onClick(["undo", "ask-earlier"], () => this.follow(progress.returnToEarlier()));
    addEventListener("popstate", () => dialog.close());
  }

  connectSettings() {
    const { progress } = this;

    onClick(["show-stats"], () => progress.changeSettings({ showsStats: !progress.settings.showsStats }));
    onClick(["mute"], () => progress.changeSettings({ isMuted: !progress.settings.isMuted }));
    onClick(["dark"], () => {
      const dark = !document.documentElement.classList.contains("dark");
      progress.changeSettings({ dark: dark === systemDark.matches ? null : dark });
    });
    systemDark.addEventListener("change", () => this.showState());
  }

  connectWindow() {
    // After the control's own listener, so that a first click on Mute lets nothing be heard.
    for (const type of ["click", "keyup"]) {
      addEventListener(type, (event) => {
        if (event instanceof KeyboardEvent && ["Tab", "Shift", "Control", "Alt", "Meta"].includes(event.key)) return;
        this.sound.isAwake = true;
        this.showState();
      });
    }
    for (const type of ["storage", "visibilitychange", "pageshow"]) {
      addEventListener(type, () => (this.progress.catchUp() ? this.show() : this.showState()));
    }
    addEventListener("beforeprint", () => fill("transcript", transcriptNodes(this.progress.play)));
    addEventListener("afterprint", () => fill("transcript", null));
  }
}

function main() {
  const seed = /^#seed=(\d+)$/.exec(location.hash);
  const story = readStory();

  loadFont(story.font);
  new Player(new Progress(story, seed ? Number(seed[1]) : NaN));
}

main();
