/* A story's texts and expressions as SugarCube's markup and script. Users' words are written so
 * that none of them is either. */
#pragma once

#include "story/node.h"

typedef struct
{
  TsStory *story;
  char **names;      /* of the passages */
  GHashTable *marks; /* to the number of its variable, in the order of first use */
  guint node;        /* the one being written */
  gboolean has_left; /* it counts as visited, as it does while an option is taken */
} TsTwee;

/* With on_one_line, a line end is never written as itself. */
char *ts_twee_write_markup (const TsTwee *self, const TsMarkup *markup, gboolean on_one_line);
char *ts_twee_write_words (const char *text);

/* NULL for NULL. */
char *ts_twee_write_condition (const TsTwee *self, const TsExpr *expr);
char *ts_twee_write_variable (const TsTwee *self, guint index);
char *ts_twee_write_constant (const TsTwee *self, TsValue value);

/* One <<set>> for each. */
void ts_twee_append_sets (const TsTwee *self, GString *out, const TsAssignment *first);

/* As a JavaScript string. */
char *ts_twee_quote (const char *text);
