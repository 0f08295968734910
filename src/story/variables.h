/* A story's variables. */
#pragma once

#include "story/fields.h"
#include "story/lexer.h"
#include "story/value.h"

#define TS_NO_VARIABLE G_MAXUINT

typedef struct
{
  char *name;
  guint index;
  TsValueType type;
  TsValue initial;
  int low, high; /* of a number; as far as numbers go, unless it has "min" or "max" */
  char *label;   /* or NULL */
  gsize offset;  /* of its name in the source */
} TsVariable;

/* Whether it has both ends of a range. */
static inline gboolean
ts_variable_is_bounded (const TsVariable *self)
{
  return self->low > -TS_MAX_INTEGER && self->high < TS_MAX_INTEGER;
}

/* The nearest value that is in its range. */
TsValue ts_variable_hold (const TsVariable *self, TsValue value);

/* Names the limit on the length of its text or list. */
char *ts_variable_explain_excess (const TsVariable *self);

typedef struct _TsVariables TsVariables;

/* member is the story's "variables", or NULL. */
TsVariables *ts_variables_new (const TsSpot *spot, const TsJsonSpan *member, TsValuePool *pool);
void ts_variables_free (TsVariables *self);

guint ts_variables_count (const TsVariables *self);
const TsVariable *ts_variables_get (const TsVariables *self, guint index);
guint ts_variables_find (const TsVariables *self, const char *name);
const char *ts_variables_suggest (const TsVariables *self, const char *name);

/* Why a variable cannot have this name, or NULL if it can. */
char *ts_variable_explain_name (const char *name);
