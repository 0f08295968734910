// Draws an atlas's map on a canvas, after the manner of src/render/town.
/* exported AtlasPainter */
"use strict";

class AtlasPainter {
  /** @param {AtlasPlan} plan @param {CanvasRenderingContext2D} pen */
  constructor(plan, pen) {
    this.plan = plan;
    this.pen = pen;
    this.palette = plan.light;
    this.pixel = 1;
    this.box = [0, 0, 0, 0];
    this.shading = new Image();
    this.shapes = new Map(Object.entries(plan.shapes).map(([kind, text]) => [kind, AtlasPainter.unpack(text)]));
  }

  /**
   * As put_shapes() in atlas-map.c packs them.
   * @param {string} text
   * @returns {AtlasShape[]}
   */
  static unpack(text) {
    const numbers = JSON.parse(`[${text}]`), shapes = [];
    for (let i = 0, x = 0, y = 0; i < numbers.length;) {
      const style = numbers[i++], fade = numbers[i++] / 9, size = numbers[i++] / 10, points = [];
      let box = [Infinity, Infinity, -Infinity, -Infinity];
      for (let left = numbers[i++]; left > 0; left--) {
        x += numbers[i++] / 10;
        y += numbers[i++] / 10;
        points.push(x, y);
        box = [Math.min(box[0], x), Math.min(box[1], y), Math.max(box[2], x), Math.max(box[3], y)];
      }
      shapes.push({ style, fade, size, points, box });
    }
    return shapes;
  }

  /** @param {number} a @param {number} b @param {number} share Of b. */
  static mix(a, b, share) {
    return [16, 8, 0].reduce((rgb, shift) =>
      rgb | Math.round((a >> shift & 255) * (1 - share) + (b >> shift & 255) * share) << shift, 0);
  }

  /** @param {number} rgb */
  static css(rgb) {
    return "#" + rgb.toString(16).padStart(6, "0");
  }

  /**
   * From 0 to 1, and always the same for one spot.
   * @param {number} x
   * @param {number} y
   */
  static luck(x, y) {
    return Math.abs(Math.sin(x * 12.9898 + y * 78.233) * 43758.5453) % 1;
  }

  /** @param {string} kinds With spaces between. */
  inView(kinds) {
    const [left, top, right, bottom] = this.box;
    return kinds.split(" ").flatMap((kind) => (this.shapes.get(kind) || []).filter(({ box, size }) => {
      const margin = Math.abs(size) + 8;
      return box[2] > left - margin && box[0] < right + margin && box[3] > top - margin && box[1] < bottom + margin;
    }));
  }

  /** @param {number[]} points @param {boolean} isClosed */
  trace(points, isClosed = true) {
    this.pen.beginPath();
    for (let i = 0; i < points.length; i += 2) this.pen.lineTo(points[i], points[i + 1]);
    if (isClosed) this.pen.closePath();
  }

  /** @param {AtlasShape} shape @param {number} radius */
  circle({ points }, radius) {
    this.pen.beginPath();
    this.pen.arc(points[0], points[1], radius, 0, 2 * Math.PI);
  }

  /** @param {number} rgb */
  fill(rgb, alpha = 1) {
    this.pen.globalAlpha = alpha;
    this.pen.fillStyle = AtlasPainter.css(rgb);
    this.pen.fill();
    this.pen.globalAlpha = 1;
  }

  /**
   * Never thinner than so many pixels.
   * @param {number} rgb
   * @param {number} metres
   */
  stroke(rgb, metres, pixels = 0.6) {
    this.pen.strokeStyle = AtlasPainter.css(rgb);
    this.pen.lineWidth = Math.max(metres, pixels * this.pixel);
    this.pen.stroke();
  }

  /** @param {string} kinds @param {(shape: AtlasShape) => number} colour @param {number} [outline] */
  areas(kinds, colour, outline) {
    for (const shape of this.inView(kinds)) {
      this.trace(shape.points);
      this.fill(AtlasPainter.mix(colour(shape), this.palette.paper, shape.fade));
      if (outline !== undefined) this.stroke(AtlasPainter.mix(outline, this.palette.paper, shape.fade), 0.3);
    }
  }

  /** @param {string} kinds @param {number} rgb @param {(size: number) => number} width */
  lines(kinds, rgb, width, pixels = 0.5) {
    for (const shape of this.inView(kinds)) {
      this.trace(shape.points, false);
      this.stroke(rgb, width(shape.size), pixels);
    }
  }

  /** Dunes and drifts, or else tufts of grass or reeds. */
  drawWilds() {
    const { pen, palette, box } = this, isBare = ["desert", "snow"].includes(this.plan.land);
    const gap = 16 * 2 ** Math.max(0, Math.ceil(Math.log2(this.pixel * (this.plan.land === "marsh" ? 1.3 : 2.4))));
    pen.beginPath();
    for (let row = Math.floor(box[1] / gap) - 1; row * gap < box[3]; row++) {
      for (let column = Math.floor(box[0] / gap) - 1; column * gap < box[2]; column++) {
        const x = (column + AtlasPainter.luck(column, row)) * gap, y = (row + AtlasPainter.luck(row, column)) * gap;
        for (const lean of isBare ? [] : [-1, 0, 1]) {
          pen.moveTo(x + lean * gap / 50, y);
          pen.lineTo(x + lean * gap / 18, y - gap / 12);
        }
        if (!isBare) continue;
        pen.moveTo(x - gap / 4, y);
        pen.quadraticCurveTo(x, y - gap / 6, x + gap / 4, y);
      }
    }
    this.stroke(AtlasPainter.mix(isBare ? palette.furrow : palette.hedge, palette.paper, 0.4), 0.15);
  }

  drawCountry() {
    const { palette, pen } = this;
    this.drawWilds();
    this.areas("field", ({ style }) => palette.fields[style % 4], AtlasPainter.mix(palette.hedge, palette.paper, 0.3));
    this.areas("pasture orchard", () => palette.grass, palette.hedge);
    this.areas("pool", () => palette.water, palette.shore);
    for (const { points } of this.inView("water")) {
      this.trace(points);
      this.fill(palette.water);
      pen.save();
      pen.clip();
      this.stroke(palette.shallows, 8, 4);
      pen.restore();
      this.stroke(palette.shore, 0.5, 1);
    }
  }

  drawGround() {
    const { palette } = this;
    this.pen.lineCap = "round";
    this.lines("road", palette.verge, (size) => size + Math.max(0.6, 1.1 * this.pixel));
    for (const { points } of this.inView("yard square")) {
      this.trace(points);
      this.stroke(palette.road, 7);
    }
    this.lines("road", palette.road, (size) => size);
    this.pen.lineCap = "butt";
    this.areas("garden", ({ style }) => AtlasPainter.mix(palette.grass, palette.fields[style % 4], style % 4 / 5),
      palette.hedge);
    this.areas("yard", () => palette.yard);
    this.areas("square", () => palette.paving, palette.verge);
    this.areas("park cemetery", () => palette.grass, palette.hedge);
    this.lines("path", palette.road, () => 2);
    this.areas("pond", () => palette.water, palette.shore);
    this.lines("bridge", palette.wall, (size) => size + Math.max(1.5, 1.8 * this.pixel));
    this.lines("bridge", palette.road, (size) => size);
    this.areas("pier stall", () => palette.timber, palette.shadow);
    this.areas("boat", () => palette.paving, palette.shadow);
  }

  /** @param {AtlasShape} tree @param {number} radius */
  traceCrown(tree, radius) {
    if (tree.size < 3 * this.pixel) return this.circle(tree, radius);
    const [x, y] = tree.points, turn = AtlasPainter.luck(x, y) * 6;
    const dent = this.plan.land === "desert" ? 0.35 : this.plan.land === "snow" ? 0.7 : 0;
    this.pen.beginPath();
    for (let lobe = 0; lobe < 7; lobe++) {
      const angle = turn + lobe * 2 * Math.PI / 7, east = Math.cos(angle) * radius, south = Math.sin(angle) * radius;
      if (dent) {
        this.pen.lineTo(x + east * 1.1, y + south * 1.1);
        this.pen.lineTo(x + Math.cos(angle + 0.45) * radius * dent, y + Math.sin(angle + 0.45) * radius * dent);
      } else {
        this.pen.arc(x + east * 0.66, y + south * 0.66, radius * 0.36, angle - 1.35, angle + 1.35);
      }
    }
  }

  /** Every outline goes under every crown, so that a wood has one edge. */
  drawTrees() {
    const { palette } = this, { mix, luck } = AtlasPainter, trees = this.inView("tree");
    for (const tree of trees) {
      this.traceCrown(tree, tree.size + Math.max(0.25, 0.7 * this.pixel));
      this.fill(mix(mix(palette.tree, palette.shadow, 0.5), palette.paper, tree.fade));
    }
    for (const tree of trees) {
      this.traceCrown(tree, tree.size);
      this.fill(mix(mix(palette.tree, palette.grass, 0.45 * luck(tree.points[1], tree.size)), palette.paper,
        tree.fade));
    }
  }

  /**
   * The side of the ridge that is away from the light.
   * @param {number[]} corners Four of them.
   */
  shadeRoof(corners) {
    const isWide = Math.hypot(corners[2] - corners[0], corners[3] - corners[1]) >
      Math.hypot(corners[4] - corners[2], corners[5] - corners[3]);
    const p = isWide ? corners : [...corners.slice(2), ...corners.slice(0, 2)];
    const eaves = p[0] + p[1] + p[2] + p[3] > p[4] + p[5] + p[6] + p[7] ? p.slice(0, 4) : [p[6], p[7], p[4], p[5]];
    this.trace([...eaves, (p[2] + p[4]) / 2, (p[3] + p[5]) / 2, (p[0] + p[6]) / 2, (p[1] + p[7]) / 2]);
    this.fill(this.palette.shadow, 0.2);
  }

  drawBuildings() {
    const { palette, pen } = this, houses = this.inView("building"), isClose = this.pixel < 1.15;
    pen.save();
    pen.translate(0.8, 0.8);
    for (const { points } of isClose ? houses : []) {
      this.trace(points);
      this.fill(palette.shadow, 0.28);
    }
    pen.restore();
    for (const { points, style } of houses) {
      const isRuin = style >= palette.roofs.length, wear = 0.2 * AtlasPainter.luck(points[0], points[1]);
      this.trace(points);
      this.fill(isRuin ? palette.hedge : AtlasPainter.mix(palette.roofs[style], palette.road, wear));
      pen.setLineDash(isRuin ? [2, 1.2] : []);
      this.stroke(palette.shadow, isRuin ? 0.7 : 0.25, isClose ? 0.65 : 0.45);
      if (isClose && !isRuin && points.length === 8 && this.plan.land !== "desert") this.shadeRoof(points);
    }
    pen.setLineDash([]);
    this.areas("floor", () => palette.paving, palette.shadow);
    this.lines("mark", palette.shadow, (size) => size);
    for (const dome of this.inView("dome")) {
      this.circle(dome, dome.size);
      this.fill(AtlasPainter.mix(palette.roofs[dome.style], palette.road, 0.3));
      this.stroke(palette.shadow, 0.3);
    }
  }

  drawWalls() {
    const { palette } = this;
    this.lines("wall", palette.wall, (size) => size, 2.6);
    for (const { points, size } of this.inView("gate")) {
      for (const end of [0, 2]) {
        this.pen.save();
        this.pen.translate(points[end], points[end + 1]);
        this.pen.rotate(Math.atan2(points[3] - points[1], points[2] - points[0]));
        this.pen.beginPath();
        this.pen.rect(-2.9, -size / 2, 5.8, size);
        this.fill(palette.wall);
        this.pen.restore();
      }
    }
    for (const tower of this.inView("tower")) {
      this.circle(tower, Math.max(tower.size, 2.7 * this.pixel));
      this.fill(palette.wall);
    }
  }

  /** Where the plan ends, the picture has faded to bare paper. */
  drawEdge() {
    const { pen, box } = this, paper = AtlasPainter.css(this.palette.paper);
    const veil = pen.createRadialGradient(0, 0, 1600, 0, 0, 2000);
    veil.addColorStop(0, paper + "00");
    veil.addColorStop(1, paper);
    pen.fillStyle = veil;
    pen.fillRect(box[0], box[1], box[2] - box[0], box[3] - box[1]);
  }

  /**
   * Spots at even steps along a line, from its start.
   * @param {number[]} p
   * @param {number} step
   */
  static pace(p, step) {
    const spots = [[p[0], p[1]]];
    for (let i = 2, next = step; i < p.length; i += 2) {
      const east = p[i] - p[i - 2], south = p[i + 1] - p[i - 1], length = Math.hypot(east, south);
      for (; next <= length; next += step) {
        spots.push([p[i - 2] + east * next / length, p[i - 1] + south * next / length]);
      }
      next -= length;
    }
    return spots;
  }

  /**
   * The rows of spots, in pixels, that a name could lie on, the best first. On a line they are its straight parts.
   * @param {AtlasLabel} label
   * @param {number} width
   */
  listBerths({ kind, points }, width) {
    const { pixel, box } = this, step = 8, count = Math.ceil(width / step) + 1;
    const wide = (box[2] - box[0]) / pixel, high = (box[3] - box[1]) / pixel;
    const line = points.map((value, i) => (value - box[i % 2]) / pixel);
    const isInView = (/** @type {number[]} */ [x, y]) => x > 0 && x < wide && y > 0 && y < high;
    if (line.length === 2) {
      const left = Math.max(4, Math.min(wide - width - 4, line[0] - width / 2));
      const top = line[1] + (kind === "road" ? 24 : 0);
      return isInView(line) ? [AtlasPainter.pace([left, top, left + width, top], step)] : [];
    }
    const spots = AtlasPainter.pace(line, step), last = spots.length - count;
    return spots.map((_, i) => i).filter((i) => i <= last && isInView(spots[i]) && isInView(spots[i + count - 1]))
      .sort((i, j) => Math.abs(i - last / 2) - Math.abs(j - last / 2))
      .map((i) => spots.slice(i, i + count))
      .filter((row) => row.every((spot, i) => Math.hypot(
        ...spot.map((value, axis) => value - row[0][axis] - (row[count - 1][axis] - row[0][axis]) * i / (count - 1))
      ) < 3));
  }

  /** @param {number[][]} taken Spots in pixels that no name may cover. It gains those of the names. */
  drawLabels(taken) {
    const { pen, pixel } = this;
    pen.textAlign = "center";
    pen.textBaseline = "middle";
    pen.fillStyle = AtlasPainter.css(this.palette.ink);
    pen.strokeStyle = AtlasPainter.css(this.palette.paper);
    pen.lineWidth = 3.5;
    for (const label of this.plan.labels) {
      if (label.kind === "street" && pixel > 1.1) continue;
      pen.font = label.kind === "district" ? "bold 15px Georgia, serif" : "italic 13px Georgia, serif";
      const row = this.listBerths(label, pen.measureText(label.name).width).find((spots) =>
        spots.every(([a, b]) => taken.every(([c, d]) => Math.abs(a - c) > 20 || Math.hypot(a - c, b - d) > 20)));
      if (!row) continue;
      const [[left, top], [right, bottom]] = [row[0], row[row.length - 1]];
      taken.push(...row);
      pen.save();
      pen.translate((left + right) / 2, (top + bottom) / 2);
      pen.rotate(Math.atan((bottom - top) / (right - left)) || 0);
      pen.strokeText(label.name, 0, 0);
      pen.fillText(label.name, 0, 0);
      pen.restore();
    }
  }

  /** @param {AtlasView} view @param {number[][]} pins In pixels: where each is shown, and what it points at. */
  draw(view, pins) {
    const { pen } = this, density = Math.min(devicePixelRatio, 3), pixel = this.pixel = 1 / view.scale;
    const across = view.width / 2 * pixel, down = view.height / 2 * pixel;
    this.box = [view.x - across, view.y - down, view.x + across, view.y + down];
    pen.canvas.width = Math.round(view.width * density);
    pen.canvas.height = Math.round(view.height * density);
    pen.scale(density, density);
    pen.lineJoin = "round";
    pen.rect(0, 0, view.width, view.height);
    this.fill(this.palette.paper);

    pen.save();
    pen.scale(view.scale, view.scale);
    pen.translate(-this.box[0], -this.box[1]);
    this.drawCountry();
    this.drawGround();
    this.drawTrees();
    if (this.shading.complete && this.shading.naturalWidth) pen.drawImage(this.shading, -2000, -2000, 4000, 4000);
    this.drawBuildings();
    this.drawWalls();
    this.drawEdge();
    pen.restore();

    for (const line of pins) {
      this.trace(line, false);
      this.stroke(this.palette.pin, 2, 0);
    }
    this.drawLabels(pins.flatMap((line) => AtlasPainter.pace(line, 8)));
  }
}
