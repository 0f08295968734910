/* A story's variables. Every value is a gint32: a number, 0 or 1, or the number of a text. */
#pragma once

#include "story/fields.h"
#include "story/lexer.h"

#define TS_MAX_INTEGER 1000000000
#define TS_NO_VARIABLE G_MAXUINT

typedef enum
{
  TS_TYPE_INTEGER,
  TS_TYPE_BOOLEAN,
  TS_TYPE_TEXT,
} TsValueType;

typedef struct
{
  char *name;
  TsValueType type;
  gint32 initial;
  gsize offset; /* of its name in the source */
} TsVariable;

typedef struct _TsVariables TsVariables;

/* member is the story's "variables", or NULL. */
TsVariables *ts_variables_new (const TsSpot *spot, const TsJsonSpan *member);
void ts_variables_free (TsVariables *self);

guint ts_variables_count (const TsVariables *self);
const TsVariable *ts_variables_get (const TsVariables *self, guint index);
guint ts_variables_find (const TsVariables *self, const char *name);
const char *ts_variables_suggest (const TsVariables *self, const char *name);

/* Equal texts get equal numbers. Both are safe from any thread. */
gint32 ts_variables_number_text (TsVariables *self, const char *text);
const char *ts_variables_get_text (TsVariables *self, gint32 number);

/* As a player reads it. */
char *ts_variables_format (TsVariables *self, TsValueType type, gint32 value);

/* Why a variable cannot have this name, or NULL if it can. */
char *ts_variable_explain_name (const char *name);

static inline gint32
ts_clamp_integer (gint64 number)
{
  return (gint32) CLAMP (number, -TS_MAX_INTEGER, TS_MAX_INTEGER);
}
