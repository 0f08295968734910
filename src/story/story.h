/* A story: its text, and an index of where each node stands in it. Opening builds no node.
 * Nodes are known by their index, in the order of the file. Safe to share between threads. */
#pragma once

#include "story/variables.h"

#define TS_STORY_FORMAT 2 /* the newest */
#define TS_MAX_NODES 200000
#define TS_MAX_OPTIONS 1000
#define TS_MAX_STORY_OPTIONS 100 /* and as many diverts */
#define TS_MAX_STORY_OPTION_BYTES (256 * 1024)
#define TS_MAX_OFFERS (TS_MAX_OPTIONS + TS_MAX_STORY_OPTIONS)
#define TS_MAX_NODE_BYTES (1024 * 1024)

/* The depth to scan a story's text to: its members, and theirs. */
#define TS_STORY_SCAN_DEPTH 2

#define TS_NO_NODE G_MAXUINT

typedef struct _TsStory TsStory;
typedef struct _TsNode TsNode;
typedef struct _TsIncludes TsIncludes;

/* The members of a story's root that apply to every passage. Each may be NULL. */
typedef struct
{
  const TsJsonSpan *options;
  const TsJsonSpan *divert;
  const TsJsonSpan *status;
} TsEverywhere;

/* NULL if the text cannot be opened as a story. Problems outside the nodes are added either way. */
TsStory *ts_story_new (TsSource *source, TsProblems *problems);
TsStory *ts_story_new_from_spans (TsSource *source, GArray *spans, TsProblems *problems);
TS_DECLARE_REF_FUNCS (TsStory, ts_story)

TsSource *ts_story_get_source (const TsStory *self);

/* Scanned to TS_STORY_SCAN_DEPTH. */
const TsJsonSpan *ts_story_get_root (const TsStory *self);

/* NULL if the file gives none. */
const char *ts_story_get_title (const TsStory *self);
const char *ts_story_get_author (const TsStory *self);

TsVariables *ts_story_get_variables (const TsStory *self);
TsValuePool *ts_story_get_pool (const TsStory *self);

/* These members of its root, or NULL. expectations.h reads them. */
const TsJsonSpan *ts_story_get_expect (const TsStory *self);
const TsJsonSpan *ts_story_get_accept (const TsStory *self);

/* 0 for a classic story, which has no markup. */
guint ts_story_get_format (const TsStory *self);

/* Whether braces and asterisks in its texts have a meaning. */
gboolean ts_story_has_markup (const TsStory *self);

guint ts_story_get_start (const TsStory *self);
guint ts_story_count_nodes (const TsStory *self);
guint ts_story_find (const TsStory *self, const char *id);
const char *ts_story_get_id (const TsStory *self, guint index);
const TsJsonSpan *ts_story_get_span (const TsStory *self, guint index);

/* The id that a mistyped one most likely stands for, or NULL. */
const char *ts_story_suggest_id (const TsStory *self, const char *id);

/* For node.c and includes.c. */
const TsEverywhere *ts_story_get_everywhere_members (const TsStory *self);
TsIncludes *ts_story_get_includes (const TsStory *self);

/* ts_node_new_everywhere(), lowered. */
const TsNode *ts_story_get_everywhere (const TsStory *self);

/* Builds and lowers the node on first use, and keeps it. */
const TsNode *ts_story_get_node (TsStory *self, guint index);
gboolean ts_story_has_built (const TsStory *self, guint index);
