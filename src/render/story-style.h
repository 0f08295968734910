/* What a story's map marks, and in which colours and words. */
#pragma once

#include "render/painter.h"
#include "story/check/odds.h"
#include "story/map/layout.h"

typedef enum
{
  TS_BOX_PLAIN,
  TS_BOX_START,
  TS_BOX_WIN,
  TS_BOX_LOSS,
  TS_BOX_ENDING,
  TS_BOX_INCLUDED,
  TS_N_BOX_KINDS,
} TsBoxKind;

typedef enum
{
  TS_FLAG_WARNING = 1 << 0,
  TS_FLAG_ERROR = 1 << 1,
  TS_FLAG_PASSED_OVER = 1 << 2, /* by a search */
  TS_FLAG_SELECTED = 1 << 3,    /* as one of several */
} TsFlag;

typedef struct
{
  TsColor background;
  TsColor text;
  TsColor link;
  TsColor back_link;
  TsColor link_mark; /* of the marks for branches, diverts and calls */
  TsColor selection;
  TsColor player;
  TsColor warning;
  TsColor error;
  TsColor heat; /* of a box that every player sees */
  TsColor todo;
  TsColor hues[TS_N_HUES]; /* of chapters */
  TsColor fills[TS_N_BOX_KINDS];
  TsColor borders[TS_N_BOX_KINDS];
  double line_width;
} TsMapPalette;

/* A layout and all that is marked on it. It owns nothing. */
typedef struct
{
  const TsLayout *layout;
  const guint8 *flags; /* TsFlag, for each node */
  guint selected;      /* or TS_NO_NODE */
  guint player;
  const TsProblems *problems; /* these two may be NULL, or of another version of the story */
  const TsOdds *odds;
  const GArray *matches; /* the passages (guint) that Find gave, the best first; or NULL */
} TsMarkedMap;

TsMapPalette ts_map_palette_get (gboolean is_dark, gboolean is_high_contrast);

/* The fill of a box that this share of the players see. */
TsColor ts_map_palette_get_heat (const TsMapPalette *self, double share);

/* The background, with so much of a chapter's hue in it. */
TsColor ts_map_palette_get_tint (const TsMapPalette *self, const TsChapter *chapter, double share);

/* The share of the players who see it, or -1 if that is not known. */
double ts_marked_map_get_share (const TsMarkedMap *self, guint node);

static inline gboolean
ts_marked_map_is_selected (const TsMarkedMap *self, guint node)
{
  return node == self->selected || self->flags[node] & TS_FLAG_SELECTED;
}

/* The nodes (guint) of the selected boxes, but for one that may be left out. */
GArray *ts_marked_map_list_selected (const TsMarkedMap *self, guint without);

TsBoxKind ts_box_kind_of (const TsOutline *outline, guint node);

/* The flags of each node. matches and problems may be NULL. */
guint8 *ts_flags_new (const TsOutline *outline, const TsProblems *problems, const GArray *matches);

/* Such as "12 passages · 3 to do". */
char *ts_chapter_describe (const TsChapter *chapter);

/* A node's marks in words, such as "Start, has a warning". Empty if it has none. */
char *ts_marked_map_describe (const TsMarkedMap *self, guint node);
