// The play so far, which is what the page prints.
/* global make, makeScene, noticeList, paragraphs, pictureNodes, takenParagraphs */
/* exported transcriptNodes */
"use strict";

/**
 * @param {Play} play
 * @returns {HTMLElement} Its present moment, from the choice that led to it.
 */
function momentSection(play) {
  const { story, now } = play;
  const { passage } = now;
  const taken = now.taken ? [make("div", "taken", takenParagraphs(story, now))] : [];
  const arrival = now.stayed ? [] : [
    ...(passage.title ? [make("h2", "", [passage.title])] : []),
    ...pictureNodes(story, passage.picture), ...paragraphs(makeScene(play).text),
  ];
  const verdict = play.hasEnded ? [make("p", "verdict", [story.words[passage.outcome || "end"]])] : [];
  const section = make("section", "", [
    ...taken, ...paragraphs(now.reply), ...arrival, ...noticeList(now.notices), ...verdict]);

  section.dir = "auto";
  return section;
}

/** @param {Play} play */
function transcriptNodes(play) {
  const { title, author } = play.story;
  const past = play.copy();
  const sections = [];

  do sections.push(momentSection(past));
  while (past.back());
  return [make("h1", "", [title]), ...(author ? [make("p", "byline", [author])] : []), ...sections.reverse()];
}
