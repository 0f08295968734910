// What the comparison needs to know of a Twine story's source, and the publishing of Twee.
"use strict";

/** @typedef {{name: string, tags: string[], text: string}} Passage */

const STORY_DATA = /<tw-storydata name=[^]*?<\/tw-storydata>/;
const ENTITIES = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'" };
const ALWAYS_RUN = /^(Story(Init|Caption|Menu|Banner|Subtitle|Interface)|Passage(Ready|Header|Footer|Done))$/;

const encode = (text) => text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
const decode = (text) => text.replace(/&(?:#(x?[\da-f]+)|(\w+));/gi, (whole, code, name) =>
  (code ? String.fromCodePoint(Number(`0${code}`)) : ENTITIES[name] || whole));
const attribute = (tag, name) => decode((tag.match(new RegExp(`\\s${name}="([^"]*)"`)) || ["", ""])[1]);
const captures = (text, pattern) => [...text.matchAll(pattern)].map((match) => match.slice(1).find(Boolean));

/** @returns {string} The name of the story format of a published story, or "" if it is none. */
function formatOf(html) {
  return attribute((html.match(/<tw-storydata name=[^>]*>/) || [""])[0], "format");
}

/** @returns {string} The format that Twee names, or failing that the one whose macros it has. */
function formatOfTwee(twee) {
  return captures(twee, /"format"\s*:\s*"([^"]+)"/g)[0] || (/<<\w/.test(twee) ? "SugarCube" : "Harlowe");
}

/**
 * @param {string} twee
 * @param {string} engine A published story.
 * @returns {string} The same page, with this story in place of its own.
 */
function publish(twee, engine) {
  const passages = twee.replace(/^\uFEFF|\r/g, "").split(/^::/m).slice(1).map((block) => {
    const [, name, tags = "", text] = block.match(/^((?:\\.|[^[{\n])*)(?:\[(.*?)\])?.*\n?([^]*)/);
    return { name: name.replace(/\\(.)/g, "$1").trim(), tags, text: text.replace(/^\\::/gm, "::").trimEnd() };
  });
  const textsOf = (test) => passages.filter(test).map((passage) => passage.text).join("\n");
  const tagged = (tag) => textsOf((passage) => passage.tags.split(" ").includes(tag));
  const data = JSON.parse(textsOf((passage) => passage.name === "StoryData") || "{}");
  const story = passages.filter(({ name, tags }) => !/^Story(Title|Data)$/.test(name) &&
    !/\b(script|stylesheet)\b/.test(tags));
  return engine.replace(STORY_DATA, (old) =>
    `<tw-storydata name="${encode(textsOf((passage) => passage.name === "StoryTitle") || "Story")}" ` +
    `startnode="${story.findIndex((passage) => passage.name === (data.start || "Start")) + 1}" ` +
    `ifid="${encode(data.ifid || "D674C58C-DEFA-4F70-B7A2-27742230C0FC")}" format="${formatOf(old)}" ` +
    `format-version="${attribute(old, "format-version")}" options="" hidden>` +
    `<style role="stylesheet" id="twine-user-stylesheet" type="text/twine-css">${tagged("stylesheet")}</style>` +
    `<script role="script" id="twine-user-script" type="text/twine-javascript">${tagged("script")}</script>` +
    story.map(({ name, tags, text }, i) => `<tw-passagedata pid="${i + 1}" name="${encode(name)}" ` +
      `tags="${encode(tags)}">${encode(text)}</tw-passagedata>`).join("") + "</tw-storydata>");
}

class Story {
  /** @param {string} html A published story. */
  constructor(html) {
    const [data] = html.match(STORY_DATA);
    this.html = html;
    /** @type {Passage[]} */
    this.passages = [...data.matchAll(/(<tw-passagedata[^>]*>)([^]*?)<\/tw-passagedata>/g)].map(([, tag, text]) =>
      ({ name: attribute(tag, "name"), tags: attribute(tag, "tags").split(" "), text: decode(text) }));
    this.source = this.passages.map((passage) => passage.text).join("\n");
    const script = captures(data, /<script[^>]*>([^]*?)<\/script>/g).join("\n");
    this.hasScript = /\S/.test(script.replace(/\/\*[^]*?\*\/|\/\/.*/g, "")) || /<script/i.test(this.source);
    this.hasChance = /either|random|shuffle|pluck/i.test(this.source);
  }

  /** @returns {import("./in-page").Answers} */
  answers() {
    const typed = new Set(captures(this.source,
      /box\s+["']([$_][\w.]+)|bind\s+([$_]\w+)|([$_][\w.]+)\s*(?:to|=)[^\n"']{0,30}prompt/g));
    const comparisons = this.source.matchAll(
      /([$_][\w.]+)[\w.() ]{0,30}?(?:\b(?:is|is not|isnot|n?eq|contains)\b|[=!]==?)\s*(?:"(.*?)"|'(.*?)'|(\d+))/g);
    const texts = [...comparisons].filter(([, name]) => [...typed].some((field) => name.startsWith(field)))
      .map((match) => (match.slice(2).find(Boolean) || "").trim());
    return {
      texts: [...new Set(texts)].filter(Boolean),
      numeric: this.source.match(/(?:\(num(?:ber)?:|Number\(|parse(?:Int|Float)\()[\s(]*(?:window\.)?prompt.*/g) || [],
    };
  }

  /**
   * @param {string[]} shown The passages that a play showed.
   * @returns {Set<string>} Those, and the ones that run unseen on the way: the special ones, those included,
   *   and those that only send the player on.
   */
  behind(shown) {
    const names = new Set(shown.flatMap((id) => [id, id.replace(/ \(\d+\)$/, "")]));
    const jumps = /(?:\(go-?to:|\(redirect:|<<goto)/i;
    for (const { name, tags } of this.passages) {
      if (ALWAYS_RUN.test(name) || tags.some((tag) => /^(startup|header|footer|widget|init)$/.test(tag)))
        names.add(name);
    }
    const sources = (wanted) => this.passages.filter(({ name }) => wanted.has(name)).map(({ text }) => text).join();
    const near = sources(names);
    this.passages.filter(({ name, text }) => jumps.test(text) && near.includes(name))
      .forEach(({ name }) => names.add(name));
    for (const name of names) {
      captures(sources(new Set([name])), /(?:\(display:|<<include|<<display)\s*(?:"(.*?)"|'(.*?)'|\[\[(.*?)\]\])/gi)
        .forEach((included) => names.add(included));
    }
    return names;
  }
}

module.exports = { Story, formatOf, formatOfTwee, publish };
