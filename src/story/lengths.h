/* How long a story is, in words: as it is written, and as it is played. */
#pragma once

#include "story/check/check.h"

/* Of a text as a player sees it. Each character of Chinese or Japanese counts as a word. */
guint ts_count_words (const char *text);

/* A passage's title and all its texts, with every alternative. A {value} is one word. */
guint ts_node_count_words (const TsNode *self, const TsStory *story);

#define TS_SAMPLED_PLAYS 200

typedef struct
{
  guint64 story;
  guint64 chapter;
  guint shortest; /* among the checker's routes to the endings, and the sample */
  guint typical;  /* the middle one of those sampled plays that end */
  gboolean has_shortest, has_typical;
} TsLengths;

/* Blocks. chapter and report may be NULL. A route that no longer holds is passed over. */
TsLengths ts_story_measure (TsStory *story, const char *chapter, const TsReport *report);
