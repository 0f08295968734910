// The browser's Back and Forward. Each move made in this tab adds one entry, and nothing else does, so Back from
// the place at which the page was opened leaves the page.
/* global attempt */
/* exported BrowserHistory */
"use strict";

class BrowserHistory {
  /**
   * @param {() => boolean} goBack False if there is nothing to go back to.
   * @param {() => void} goForward
   */
  constructor(goBack, goForward) {
    const { hash } = location;

    /** How many of this page's entries are behind the present one. */
    this.depth = Number(Object(history.state).depth) || 0;
    this.label();
    history.scrollRestoration = "manual";

    addEventListener("popstate", ({ state }) => {
      // The address names the dice, so another address is another play.
      if (location.hash !== hash) {
        location.reload();
        return;
      }
      const from = this.depth;
      let isAtStart = false;

      if (state && Number.isInteger(state.depth)) this.depth = state.depth;
      else this.label();
      for (let at = from; at < this.depth; at++) goForward();
      for (let at = from; at > this.depth && !isAtStart; at--) isAtStart = !goBack();

      // The page's own Back has left entries over, which must not each cost a press.
      if (isAtStart) history.back();
    });
  }

  /** @private */
  label() {
    attempt(() => history.replaceState({ ...history.state, depth: this.depth }, ""));
  }

  addEntry() {
    attempt(() => {
      history.pushState({ ...history.state, depth: this.depth + 1 }, "");
      this.depth++;
    });
  }
}
