/* A story's texts and expressions as SugarCube's markup and script. Users' words are written so
 * that none of them is either. */
#pragma once

#include "story/node.h"

/* The names that follow those of the story's passages. */
typedef enum
{
  TS_TWEE_NOWHERE, /* of no passage */
  TS_TWEE_EVERYWHERE,
  TS_TWEE_SCRIPT,
  TS_TWEE_STYLES,
  TS_TWEE_N_EXTRAS,
} TsTweeExtra;

typedef struct
{
  TsStory *story;
  char **names;      /* of the passages */
  GHashTable *marks; /* to the number of its variable, in the order of first use */
  guint node;        /* the one being written */
  gboolean has_left; /* it counts as visited, as it does while an option is taken */
} TsTwee;

/* Whether the export holds the script that plays what format 2 adds: see twee-parts.h. */
static inline gboolean
ts_twee_has_script (const TsTwee *self)
{
  return ts_story_get_format (self->story) >= 2;
}

static inline const char *
ts_twee_get_name (const TsTwee *self, TsTweeExtra extra)
{
  return self->names[ts_story_count_nodes (self->story) + extra];
}

/* With on_one_line, a line end is never written as itself. */
char *ts_twee_write_markup (const TsTwee *self, const TsMarkup *markup, gboolean on_one_line);
char *ts_twee_write_words (const char *text);

char *ts_twee_on_one_line (const char *text);

/* Its own label if it has one, or else what the node's prompt says of it. */
char *ts_twee_write_label (const TsTwee *self, const TsNode *node, guint index);
gboolean ts_twee_has_label (const TsOption *option);

/* NULL if it has none that can be named. */
char *ts_twee_write_picture (const TsNode *node);

/* Twine draws arrows only for [[links]], but SugarCube tries what is in those as script. */
gboolean ts_twee_suits_brackets (const char *text, gboolean is_label);

/* Its member of State.variables. */
char *ts_twee_name_variable (const TsTwee *self, guint index);

/* NULL for NULL. */
char *ts_twee_write_condition (const TsTwee *self, const TsExpr *expr);
char *ts_twee_write_value (const TsTwee *self, const TsExpr *expr);
char *ts_twee_write_variable (const TsTwee *self, guint index);
char *ts_twee_write_constant (const TsTwee *self, TsValue value);

/* One <<set>> for each. */
void ts_twee_append_sets (const TsTwee *self, GString *out, const TsAssignment *first);

/* As JavaScript strings: the first for a name or for markup on one line, and the second for any
 * text. */
char *ts_twee_quote (const char *text);
char *ts_twee_quote_text (const char *text);
