// The keyboard: typing a choice's key, moving among the choices, and going back.
/* exported Keys */
"use strict";

// How long "1" waits when "12" is a key too, in milliseconds.
const KEY_PAUSE = 1000;

class Keys {
  /**
   * @param {HTMLElement} page Holds the buttons and fields of the choices, and the buttons under an ending.
   * @param {() => void} goBack
   */
  constructor(page, goBack) {
    this.page = page;
    this.goBack = goBack;
    this.typed = "";
    this.timer = 0;
    /** Whether the key that is down has put the focus in a field, which it must not then fill. */
    this.hasEnteredField = false;
    addEventListener("keydown", (event) => {
      if (this.press(event)) event.preventDefault();
    });
  }

  get controls() {
    return /** @type {HTMLElement[]} */ ([...this.page.querySelectorAll("[data-key]")]);
  }

  /** Drops a key that is half typed. */
  forget() {
    clearTimeout(this.timer);
    this.typed = "";
  }

  /**
   * @private
   * @param {KeyboardEvent} event
   * @returns {boolean} Whether it was used.
   */
  press(event) {
    const { key } = event;

    if ((event.ctrlKey || event.altKey || event.metaKey) && !event.getModifierState("AltGraph")) return false;
    if (event.isComposing || this.page.hidden || document.querySelector("dialog[open]")) return false;
    if (key === "ArrowDown" || key === "ArrowUp") return !event.shiftKey && this.moveFocus(key === "ArrowDown");

    this.hasEnteredField = this.hasEnteredField && event.repeat;
    if (event.target instanceof HTMLInputElement) {
      if (key === "Escape") event.target.blur();
      return this.hasEnteredField;
    }
    if (event.repeat) return false;

    if (key === "Enter") return this.typed !== "" && this.confirm();
    if (key === "Backspace") {
      if (this.typed) this.forget();
      else this.goBack();
      return true;
    }
    if (key === "Escape") this.forget();
    return [...key].length === 1 && this.type(this.typed + key);
  }

  /**
   * The controls whose keys start so: in the same letter case if there are any, else in either.
   * @private
   * @param {string} typed
   */
  matching(typed) {
    const exact = this.controls.filter(({ dataset }) => `${dataset.shownKey}`.startsWith(typed));
    return exact.length > 0 ? exact
      : this.controls.filter(({ dataset }) => `${dataset.shownKey}`.toLowerCase().startsWith(typed.toLowerCase()));
  }

  /**
   * @private
   * @param {string} typed
   */
  type(typed) {
    const found = this.matching(typed);
    if (found.length === 0 && this.typed === "") return false;

    // A key that has gone wrong waits for the pause too, so that its tail is not taken for another.
    this.forget();
    this.typed = typed;
    if (found.length > 0 && found.every(({ dataset }) => `${dataset.shownKey}`.length === typed.length)) {
      return this.confirm();
    }

    this.timer = setTimeout(() => this.confirm(), KEY_PAUSE);
    return true;
  }

  /** @private */
  confirm() {
    const control = this.matching(this.typed)
      .find(({ dataset }) => `${dataset.shownKey}`.length === this.typed.length);

    this.forget();
    if (!control) return true;

    control.focus();
    this.hasEnteredField = control instanceof HTMLInputElement;
    if (control instanceof HTMLInputElement) control.select();
    else control.click();
    return true;
  }

  /**
   * Leaves the arrows to scroll the page until the choices are in sight.
   * @private
   * @param {boolean} down
   */
  moveFocus(down) {
    const controls = /** @type {HTMLElement[]} */ ([...this.page.querySelectorAll("[data-key], .actions button")])
      .filter((control) => !control.closest("[hidden]"));
    const at = controls.findIndex((control) => control === document.activeElement);
    const next = controls[down ? at + 1 : at - 1];

    if (!next || (at < 0 && next.getBoundingClientRect().top > innerHeight)) return false;
    next.focus();
    return true;
  }
}
