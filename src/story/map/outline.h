/* What a map needs to know of a story: each node's name and kind, the links, and the chapters.
 * Immutable. */
#pragma once

#include <gio/gio.h>

#include "story/node.h"

/* How one node leads to another, apart from by a plain choice. */
typedef enum
{
  TS_LINK_BRANCH = 1 << 0,
  TS_LINK_DIVERT = 1 << 1,
  TS_LINK_CALL = 1 << 2,
} TsLinkKind;

#define TS_NO_CHAPTER G_MAXUINT
#define TS_N_HUES 8

typedef struct
{
  char *name;
  char *label; /* the name as one short line */
  guint hue;   /* follows from the name, unless the chapter before has that one */
  guint first; /* the start if that is in it, else its first node */
  guint n_nodes;
  guint n_todo;
  gboolean is_folded;
} TsChapter;

typedef struct
{
  char *label; /* one short line that tells it from the others */
  gboolean label_has_id;
  char *excerpt; /* the first words, if the label lacks them; else NULL */
  char *note;    /* as one line, or NULL */
  gboolean is_todo;
  TsBoxPin pin;
  guint chapter;
  guint box; /* the node that stands for it: itself, or the first of its folded chapter */
  gboolean is_ending;
  TsOutcome outcome;
  gboolean leads_to_itself;
  gboolean is_led_to_from_all; /* by one of the story's options or diverts, which make no links */
  gboolean is_only_included;   /* and so is never entered */
  gboolean returns;
  TsLinkKind kinds; /* of all that leaves it */
  guint n_broken;   /* options, branches and diverts that lead nowhere */
  guint first_link;
  guint n_links;
} TsOutlineNode;

/* One for each pair of different nodes, however many options join them. */
typedef struct
{
  guint from;
  guint to;
  TsLinkKind kinds;
} TsLink;

typedef struct _TsOutline TsOutline;
struct _TsOutline
{
  TsStory *story;
  guint n_nodes;
  TsOutlineNode *nodes; /* indexed as in the story */
  guint n_links;
  TsLink *links; /* by node, then in the order of its options */
  guint n_chapters;
  TsChapter *chapters; /* in the order of the file */
  TsOutline *whole;    /* the one that this was folded from, which owns the texts; or NULL */
};

/* NULL only if cancelled. */
TsOutline *ts_outline_new (TsStory *story, GCancellable *cancellable);
TS_DECLARE_REF_FUNCS (TsOutline, ts_outline)

/* chapters.c. The same nodes, but the first of each named chapter stands for all of it and has its
 * links. names may be NULL. */
TsOutline *ts_outline_fold (TsOutline *self, const char *const *names);

/* NULL if the node is in none. */
static inline const TsChapter *
ts_outline_get_chapter (const TsOutline *self, guint node)
{
  return self->nodes[node].chapter == TS_NO_CHAPTER ? NULL
                                                    : &self->chapters[self->nodes[node].chapter];
}

static inline gboolean
ts_outline_is_folded (const TsOutline *self, guint node)
{
  return self->nodes[node].chapter != TS_NO_CHAPTER &&
         self->chapters[self->nodes[node].chapter].is_folded;
}

/* How an option leads on, or a divert if option is NULL. */
TsLinkKind ts_link_kind_of (const TsOption *option);
