// Starts an atlas. The address says what is shown, so the browser's Back and bookmarks work.
/* global AtlasMap, AtlasPages */
"use strict";

(() => {
  const find = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
  /** @type {AtlasData} */
  const data = JSON.parse(find("atlas").textContent || "");
  const { words, entries: [town] } = data;
  const pages = new AtlasPages(data), map = new AtlasMap(data, find);
  const search = /** @type {HTMLInputElement} */ (find("search")), page = find("page");
  const SEARCH = "search=";
  /** How far each page was scrolled, for coming back to it. @type {Map<string, number>} */
  const scrolls = new Map();
  let shown = "";

  function readQuery() {
    return new URLSearchParams(location.hash.slice(1)).get("search") || "";
  }

  function show() {
    const key = location.hash.slice(1), entry = key === town.key ? undefined : pages.byKey.get(key);
    const query = readQuery().trim(), found = query ? pages.search(query) : undefined;
    scrolls.set(shown, page.scrollTop);
    shown = key;
    page.replaceChildren(...found ? [pages.list(found)] : entry ? pages.entry(entry) :
      pages.kinds.includes(key) ? pages.index(key) : pages.home());
    page.scrollTop = scrolls.get(key) || 0;
    find("status").textContent = found ? words.found.replace("%s", String(found.length)) : "";
    document.title = entry ? `${entry.name} · ${town.name}` : town.name;
    for (const link of Array.from(find("kinds").children)) {
      if (link.getAttribute("href") === "#" + (entry ? entry.kind : key)) link.setAttribute("aria-current", "true");
      else link.removeAttribute("aria-current");
    }
    map.select(entry);
  }

  /** The link that was followed is gone, so the keyboard and a screen reader go on from the heading. */
  function arrive() {
    search.value = readQuery();
    show();
    const start = page.querySelector("h2") || page;
    start.tabIndex = -1;
    start.focus({ preventScroll: true });
  }

  function label() {
    const names = { search: "search", kinds: "contents", map: "map", zoomIn: "zoomIn", zoomOut: "zoomOut", fit: "fit" };
    for (const [id, word] of Object.entries(names)) find(id).setAttribute("aria-label", words[word]);
    for (const id of ["zoomIn", "zoomOut", "fit"]) find(id).title = words[id];
    search.placeholder = words.search;
    find("home").textContent = town.name;
    find("warning").textContent = words.warning;
    find("kinds").append(...pages.kinds.map((kind) => AtlasPages.link(kind, "", words[kind])));
  }

  // A whole search is one step back, however many letters it took.
  search.oninput = () => {
    const address = "#" + new URLSearchParams({ search: search.value });
    if (shown.startsWith(SEARCH)) history.replaceState(null, "", address);
    else history.pushState(null, "", address);
    show();
  };
  search.onkeydown = (event) => {
    const first = page.querySelector("a");
    if (event.key === "Enter" && !event.isComposing && search.value.trim() && first) first.click();
  };
  addEventListener("keydown", (event) => {
    if (event.target === search || event.ctrlKey || event.altKey || event.metaKey) return;
    const target = event.key === "/" ? search : event.key === "m" ? find("map") : undefined;
    if (!target) return;
    event.preventDefault();
    target.focus();
  });
  addEventListener("hashchange", arrive);
  label();
  search.value = readQuery();
  show();
})();
