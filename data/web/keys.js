// The keyboard: typing a choice's key, moving among the choices, and going back.
/* exported Keys */
"use strict";

// How long "1" waits when "12" is a key too, in milliseconds.
const KEY_PAUSE = 1000;

class Keys {
  /**
   * @param {HTMLElement} list Holds the buttons of the choices.
   * @param {() => void} goBack
   */
  constructor(list, goBack) {
    this.list = list;
    this.goBack = goBack;
    this.typed = "";
    this.timer = 0;
    addEventListener("keydown", (event) => {
      if (this.press(event)) event.preventDefault();
    });
  }

  get buttons() {
    return [...this.list.querySelectorAll("button")];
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
    if (key === "ArrowDown" || key === "ArrowUp") return !event.shiftKey && this.moveFocus(key === "ArrowDown");
    if (event.repeat) return false;

    if (key === "Enter") return this.typed !== "" && this.confirm();
    if (key === "Backspace") {
      if (this.typed) this.forget();
      else this.goBack();
      return true;
    }
    if (key === "Escape") this.forget();
    return [...key].length === 1 && (this.type(this.typed + key) || this.type(key));
  }

  /**
   * The buttons whose keys start so: in the same letter case if there are any, else in either.
   * @private
   * @param {string} typed
   */
  matching(typed) {
    const exact = this.buttons.filter(({ dataset }) => `${dataset.key}`.startsWith(typed));
    return exact.length > 0 ? exact
      : this.buttons.filter(({ dataset }) => `${dataset.key}`.toLowerCase().startsWith(typed.toLowerCase()));
  }

  /**
   * @private
   * @param {string} typed
   */
  type(typed) {
    const matches = this.matching(typed);

    this.forget();
    if (matches.length === 0) return false;

    this.typed = typed;
    if (matches.every(({ dataset }) => `${dataset.key}`.length === typed.length)) return this.confirm();

    this.timer = setTimeout(() => this.confirm(), KEY_PAUSE);
    return true;
  }

  /** @private */
  confirm() {
    const button = this.matching(this.typed).find(({ dataset }) => `${dataset.key}`.length === this.typed.length);

    this.forget();
    if (button) {
      button.focus();
      button.click();
    }
    return true;
  }

  /**
   * Leaves the arrows to scroll the page until the choices are in sight.
   * @private
   * @param {boolean} down
   */
  moveFocus(down) {
    const buttons = this.buttons;
    const at = buttons.findIndex((button) => button === document.activeElement);
    const next = buttons[down ? at + 1 : at - 1];

    if (!next || (at < 0 && next.getBoundingClientRect().top > innerHeight)) return false;
    next.focus();
    return true;
  }
}
