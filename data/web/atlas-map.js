// An atlas's map as something to handle: its pins, and panning and zooming by pointer, fingers and keys.
/* global AtlasPainter */
/* exported AtlasMap */
"use strict";

class AtlasMap {
  /** @param {AtlasData} data @param {(id: string) => HTMLElement} find */
  constructor({ map, entries, words }, find) {
    this.plan = map;
    this.words = words;
    this.frame = find("chart");
    this.canvas = /** @type {HTMLCanvasElement} */ (find("map"));
    this.spot = find("spot");
    this.bar = find("scale");
    this.painter = new AtlasPainter(map, /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext("2d")));
    this.view = { x: map.x, y: map.y, scale: 1, width: 1, height: 1 };
    this.drawn = { ...this.view };
    this.isFitted = true;
    this.isSlow = false;
    this.timer = 0;
    /** @type {AtlasEntry | undefined} */
    this.selected = undefined;
    for (const { kind, name, at } of entries) {
      if (kind === "road" && at) map.labels.unshift({ name: words.toward.split("%s").join(name), kind, points: at });
    }
    this.pins = entries.filter((entry) => entry.kind === "place" && entry.at).map((entry) => this.makePin(entry));
    find("pins").append(...this.pins.map((pin) => pin.link));
    find("zoomIn").onclick = () => this.step(1.6);
    find("zoomOut").onclick = () => this.step(1 / 1.6);
    find("fit").onclick = () => this.fit();
    this.listenToPointers();
    this.frame.addEventListener("keydown", (event) => this.onKey(event));
    this.painter.shading.onload = () => this.move();
    this.followScheme();
    this.resize();
    new ResizeObserver(() => this.resize()).observe(this.frame);
  }

  /** @param {AtlasEntry} entry */
  makePin(entry) {
    const link = document.createElement("a"), at = entry.at || [];
    link.className = entry.secret ? "pin secret" : "pin";
    link.href = "#" + entry.key;
    link.textContent = entry.key.split("-")[1];
    link.title = entry.name;
    link.draggable = false;
    link.setAttribute("aria-label", `${link.textContent}. ${entry.name}`);
    link.onfocus = () => link.matches(":focus-visible") && this.reveal(at);
    return { entry, link, at, shift: [0, 0] };
  }

  followScheme() {
    const dark = matchMedia("(prefers-color-scheme: dark)");
    const follow = () => {
      const palette = this.painter.palette = dark.matches ? this.plan.dark : this.plan.light;
      this.painter.shading.src = "data:image/png;base64," + this.plan[dark.matches ? "darkShading" : "lightShading"];
      for (const name of ["paper", "pin", "on_pin", "secret"]) {
        document.body.style.setProperty("--" + name.replace("_", "-"), AtlasPainter.css(palette[name]));
      }
      this.move();
    };
    dark.addEventListener("change", follow);
    follow();
  }

  resize() {
    Object.assign(this.view, { width: this.frame.clientWidth || 1, height: this.frame.clientHeight || 1 });
    this.isSlow = false;
    if (this.isFitted) this.fit();
    else this.move();
  }

  get fittingScale() {
    return Math.min(this.view.width, this.view.height) / (2 * this.plan.reach);
  }

  fit() {
    Object.assign(this.view, { x: this.plan.x, y: this.plan.y, scale: this.fittingScale });
    this.move();
    this.isFitted = true;
  }

  /** @param {number[]} point In metres. */
  toPixels([east, south]) {
    const { x, y, scale, width, height } = this.view;
    return [(east - x) * scale + width / 2, (south - y) * scale + height / 2];
  }

  /**
   * In pixels. The town cannot be lost from sight.
   * @param {number} right
   * @param {number} down
   */
  pan(right, down) {
    const { view, plan } = this, limit = plan.reach * 1.3;
    view.x = Math.max(plan.x - limit, Math.min(plan.x + limit, view.x + right / view.scale));
    view.y = Math.max(plan.y - limit, Math.min(plan.y + limit, view.y + down / view.scale));
    this.isFitted = false;
    this.move();
  }

  /**
   * About a point that is so many pixels from the middle.
   * @param {number} factor
   */
  zoom(factor, right = 0, down = 0) {
    const before = this.view.scale;
    this.view.scale = Math.max(this.fittingScale * 0.7, Math.min(14, before * factor));
    this.pan(right * (this.view.scale / before - 1), down * (this.view.scale / before - 1));
  }

  /**
   * What is selected and in sight stays where it is.
   * @param {number} factor
   */
  step(factor) {
    const { width, height } = this.view, [left, top] = this.toPixels(this.selected && this.selected.at || [NaN, NaN]);
    if (left > 0 && left < width && top > 0 && top < height) this.zoom(factor, left - width / 2, top - height / 2);
    else this.zoom(factor);
  }

  /** @param {number[]} point */
  reveal(point) {
    const [left, top] = this.toPixels(point), { width, height } = this.view;
    if (Math.min(left, top, width - left - 40, height - top) < 40) this.pan(left - width / 2, top - height / 2);
  }

  /** @param {AtlasEntry | undefined} entry */
  select(entry) {
    for (const pin of this.pins) {
      if (pin.entry === entry) pin.link.setAttribute("aria-current", "true");
      else pin.link.removeAttribute("aria-current");
    }
    this.selected = entry;
    if (entry && entry.at) this.reveal(entry.at);
    this.placeMarks();
  }

  placeMarks() {
    for (const { link, at, shift } of this.pins) {
      const [left, top] = this.toPixels(at);
      link.style.transform = `translate(${left + shift[0]}px, ${top + shift[1]}px)`;
    }
    const spot = this.selected && this.selected.kind !== "place" && this.selected.at;
    this.spot.hidden = !spot;
    if (spot) this.spot.style.transform = `translate(${this.toPixels(spot).join("px, ")}px)`;
    const metres = [1000, 500, 200, 100, 50, 20, 10].find((length) => length * this.view.scale <= 120) || 5;
    this.bar.textContent = this.words.metres.replace("%s", String(metres));
    this.bar.style.width = metres * this.view.scale + "px";
  }

  /** A pin that would cover another goes to the nearest free spot on a spiral. */
  spreadPins() {
    /** @type {number[][]} */
    const lines = [];
    for (const pin of this.pins) {
      const [left, top] = this.toPixels(pin.at);
      const isTaken = () => lines.some(([x, y]) => Math.hypot(left + pin.shift[0] - x, top + pin.shift[1] - y) < 28);
      pin.shift = [0, 0];
      for (let step = 1; step < 200 && isTaken(); step++) {
        pin.shift = [Math.cos(step * 2.4), Math.sin(step * 2.4)].map((part) => part * 8 * Math.sqrt(step));
      }
      lines.push([left + pin.shift[0], top + pin.shift[1], left, top]);
    }
    return lines;
  }

  /** The old picture follows at once. A large town is drawn again only when the hand rests. */
  move() {
    const { view, drawn } = this, factor = view.scale / drawn.scale;
    const [left, top] = this.toPixels([drawn.x - drawn.width / 2 / drawn.scale,
      drawn.y - drawn.height / 2 / drawn.scale]);
    this.canvas.style.transform = `translate(${left}px, ${top}px) scale(${factor})`;
    this.placeMarks();
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.draw(), this.isSlow ? 120 : 0);
  }

  draw() {
    const start = performance.now();
    this.painter.draw(this.view, this.spreadPins());
    this.drawn = { ...this.view };
    this.canvas.style.transform = "";
    this.placeMarks();
    this.isSlow = performance.now() - start > 12;
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    const action = new Map([
      ["ArrowLeft", () => this.pan(-60, 0)], ["ArrowRight", () => this.pan(60, 0)],
      ["ArrowUp", () => this.pan(0, -60)], ["ArrowDown", () => this.pan(0, 60)],
      ["+", () => this.step(1.6)], ["=", () => this.step(1.6)], ["-", () => this.step(1 / 1.6)],
      ["0", () => this.fit()],
    ]).get(event.key);
    if (!action || event.ctrlKey || event.altKey || event.metaKey) return;
    event.preventDefault();
    action();
  }

  /** @param {MouseEvent} event */
  fromMiddle(event) {
    const box = this.frame.getBoundingClientRect();
    return [event.clientX - box.left - box.width / 2, event.clientY - box.top - box.height / 2];
  }

  /**
   * One pointer drags, and two pinch.
   * @param {number[]} from
   * @param {number[]} to
   * @param {number[]} [other]
   */
  drag(from, to, other) {
    if (!other) return this.pan(from[0] - to[0], from[1] - to[1]);
    const [before, after] = [from, to].map(([x, y]) => Math.hypot(x - other[0], y - other[1]) || 1);
    this.pan((from[0] - to[0]) / 2, (from[1] - to[1]) / 2);
    this.zoom(after / before, (to[0] + other[0]) / 2, (to[1] + other[1]) / 2);
  }

  listenToPointers() {
    const { frame } = this;
    /** @type {Map<number, number[]>} */
    const held = new Map();
    frame.onpointerdown = (event) => {
      if (event.button === 0) held.set(event.pointerId, this.fromMiddle(event));
    };
    for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
      addEventListener(type, (event) => held.delete(event.pointerId));
    }
    frame.onpointermove = (event) => {
      const id = event.pointerId, from = held.get(id), to = this.fromMiddle(event);
      // Until it has clearly moved, it may be a click on a pin. Once it is captured, it cannot be.
      if (!from || (!frame.hasPointerCapture(id) && Math.hypot(to[0] - from[0], to[1] - from[1]) < 5)) return;
      frame.setPointerCapture(id);
      held.set(id, to);
      this.drag(from, to, [...held.values()].find((point) => point !== to));
    };
    frame.addEventListener("wheel", (event) => {
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode ? 30 : 1) * (event.ctrlKey ? 4 : 1);
      this.zoom(2 ** Math.max(-1, Math.min(1, -pixels / 300)), ...this.fromMiddle(event));
    }, { passive: false });
    this.canvas.ondblclick = (event) => this.zoom(2, ...this.fromMiddle(event));
  }
}
