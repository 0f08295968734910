// What an atlas shows beside its map: entries, lists of them, and what a search finds.
/* exported AtlasPages */
"use strict";

class AtlasPages {
  /** @param {AtlasData} data */
  constructor({ entries, words }) {
    this.entries = entries;
    this.words = words;
    this.byKey = new Map(entries.map((entry) => [entry.key, entry]));
    this.kinds = ["place", "person", "faction", "road", "event"]
      .filter((kind) => entries.some((entry) => entry.kind === kind));

    /**
     * Null for a name that two have, which leads to neither.
     * @type {Map<string, AtlasEntry | null>}
     */
    this.byName = new Map();
    for (const entry of entries.filter(({ kind, name }) => kind !== "event" && kind !== "town" && name)) {
      for (const name of new Set([entry.name, entry.name.replace(/^The /, "the ")])) {
        this.byName.set(name, this.byName.has(name) ? null : entry);
      }
    }
    const names = [...this.byName.keys()].sort((a, b) => b.length - a.length).map(AtlasPages.escape);
    this.names = new RegExp(`(^|[^\\p{L}\\p{N}])(${names.join("|") || "(?!)"})(?![\\p{L}\\p{N}])`, "u");
  }

  /**
   * Strings go in as text.
   * @param {string} tag
   * @param {string} style
   * @param {(Node | string)[]} children
   */
  static make(tag, style, ...children) {
    const element = document.createElement(tag);
    if (style) element.className = style;
    element.append(...children);
    return element;
  }

  /** @param {string} key @param {string} style @param {(Node | string)[]} children */
  static link(key, style, ...children) {
    const link = AtlasPages.make("a", style, ...children);
    link.setAttribute("href", "#" + key);
    return link;
  }

  /**
   * For a search, which minds neither case nor accents nor the shape of an apostrophe.
   * @param {string} text
   */
  static fold(text) {
    return text.normalize("NFD").replace(/\p{M}/gu, "").replace(/’/g, "'").toLowerCase();
  }

  /** @param {string} text */
  static escape(text) {
    return text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
  }

  /** @param {AtlasEntry} entry */
  static texts(entry) {
    return [entry.kind === "event" && entry.about || "", ...entry.items.map((item) => item.text || "")];
  }

  /** @param {string} text @param {AtlasEntry} [within] Which is not linked to itself. */
  linkNames(text, within) {
    return text.split(this.names).map((part, i) => {
      const entry = i % 3 === 2 && this.byName.get(part);
      return entry && entry !== within ? AtlasPages.link(entry.key, "", part) : part;
    });
  }

  /** @param {AtlasEntry} entry */
  name(entry) {
    const { make } = AtlasPages;
    return [make("bdi", "", entry.name), ...entry.secret ? [" ", make("span", "tag", entry.secret)] : []];
  }

  /** @param {AtlasEntry[]} entries */
  list(entries) {
    const { make, link } = AtlasPages;
    return make("ul", "", ...entries.map((entry) => make("li", "", link(entry.key, "row",
      entry.kind === "place" ? make("span", entry.secret ? "number secret" : "number", entry.key.split("-")[1]) : "",
      make("span", "", ...this.name(entry), " ", make("span", "about", entry.about || ""))))));
  }

  /** @param {AtlasItem} item @param {AtlasEntry} within */
  item({ text = "", price, to = "" }, within) {
    const { make, link } = AtlasPages, other = this.byKey.get(to);
    if (price) return make("li", "ware", make("span", "", text), " ", make("span", "price", price));
    if (!other) return make("li", "", ...this.linkNames(text, within));
    return make("li", "", link(to, "", other.name), " ",
      make("span", "about", ...text ? this.linkNames(text, within) : [other.about || ""]));
  }

  /**
   * Those that speak of it, and to which it does not already lead.
   * @param {AtlasEntry} entry
   */
  findMentions(entry) {
    return this.entries.filter((other) => other !== entry && !entry.items.some(({ to }) => to === other.key) && (
      other.items.some(({ to }) => to === entry.key) ||
      AtlasPages.texts(other).some((text) =>
        text.split(this.names).some((part, i) => i % 3 === 2 && this.byName.get(part) === entry))));
  }

  /** @param {AtlasEntry} entry */
  entry(entry) {
    const { make } = AtlasPages, about = entry.about || "", mentions = this.findMentions(entry);
    const parts = [make("h2", "", ...this.name(entry)),
      entry.kind === "event" ? make("p", "", ...this.linkNames(about)) : make("p", "about", about)];
    entry.items.forEach((item, i) => {
      if (i === 0 || item.label !== entry.items[i - 1].label) parts.push(make("h3", "", item.label), make("ul", ""));
      parts[parts.length - 1].append(this.item(item, entry));
    });
    return mentions.length ? [...parts, make("h3", "", this.words.mentions), this.list(mentions)] : parts;
  }

  /** @param {string} kind */
  index(kind, heading = "h2") {
    const { make, link } = AtlasPages, entries = this.entries.filter((entry) => entry.kind === kind);
    if (!entries.length) return [make("h3", "", this.words.empty)];
    if (kind === "person") entries.sort((a, b) => a.name.localeCompare(b.name));
    return [make(heading, "", this.words[kind]), kind !== "event" ? this.list(entries) :
      make("ul", "", ...entries.map((event) => make("li", "", make("h3", "", link(event.key, "", ...this.name(event))),
        make("p", "", ...this.linkNames(event.about || "")))))];
  }

  home() {
    return [...this.entry(this.entries[0]), ...this.index("place", "h3")];
  }

  /**
   * Every word must be there. A name counts for most, and then what a thing is.
   * @param {string} query
   */
  search(query) {
    const { fold } = AtlasPages, words = fold(query).split(/\s+/);
    const texts = this.entries.map((entry) => {
      const head = `${entry.name} ${entry.kind === "event" ? "" : entry.about || ""}`;
      return [entry.name, head, [head, ...AtlasPages.texts(entry)].join(" ")].map(fold);
    });
    const find = (/** @type {string} */ before) => {
      const patterns = words.map((word) => new RegExp(before + AtlasPages.escape(word), "u"));
      const ranks = texts.map((own) => own.findIndex((text) => patterns.every((pattern) => pattern.test(text))));
      return [0, 1, 2].flatMap((rank) => this.entries.filter((entry, i) => ranks[i] === rank));
    };
    // "ale" does not mean the healer. But some scripts have no spaces between their words.
    const found = find("(^|[^\\p{L}\\p{N}])");
    return found.length ? found : find("");
  }
}
