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
} TsMarkedMap;

TsMapPalette ts_map_palette_get (gboolean is_dark, gboolean is_high_contrast);

/* The fill of a box that this share of the players see. */
TsColor ts_map_palette_get_heat (const TsMapPalette *self, double share);

/* The share of the players who see it, or -1 if that is not known. */
double ts_marked_map_get_share (const TsMarkedMap *self, guint node);

TsBoxKind ts_box_kind_of (const TsOutline *outline, guint node);

/* The flags of each node. matches is from ts_outline_search(). It and problems may be NULL. */
guint8 *ts_flags_new (const TsOutline *outline, const TsProblems *problems, const GArray *matches);

/* A node's marks in words, such as "Start, has a warning". Empty if it has none. */
char *ts_marked_map_describe (const TsMarkedMap *self, guint node);
