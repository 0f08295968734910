/* Writes a story's passages, one after another, from a settlement's words. */
#pragma once

#include "settlement/prose/writer.h"
#include "json/write.h"

typedef struct
{
  TsSettlement *town;
  TsWriter writer;
  JsonBuilder *json;
  GPtrArray *strings; /* every text that a function here returns lives as long as the script */
  guint n_choices;    /* of the open passage */
} TsScript;

typedef struct
{
  const char *text; /* markup */
  const char *target;
  const char *condition;
  const char *locked; /* markup */
  const char *set;
} TsScriptChoice;

const char *ts_script_printf (TsScript *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Plain text: a part of the settlement, or a mention such as "{first:3}" for this place. */
const char *ts_script_get (TsScript *self, TsPart part, guint id);
const char *ts_script_mention (TsScript *self, const char *kind, const TsPlace *place);

/* Plain text as markup that shows just that, and as a text in an expression. */
const char *ts_script_escape (TsScript *self, const char *plain);
const char *ts_script_quote (TsScript *self, const char *plain);

/* A mention, as markup. */
const char *ts_script_name (TsScript *self, const char *kind, const TsPlace *place);

/* Markup from a line of a list, in which stars mean emphasis. Empty if no line fits. */
const char *ts_script_pick (TsScript *self, const char *list, const TsPlace *place,
                            const TsPlace *other);

/* The id of one of a place's passages. part may be NULL. */
const char *ts_script_get_id (TsScript *self, const TsPlace *place, const char *part);

/* Paragraphs of markup follow, up to a NULL; empty ones are left out. outcome may be NULL. */
void ts_script_begin (TsScript *self, const char *id, const char *title, const char *outcome,
                      ...) G_GNUC_NULL_TERMINATED;
void ts_script_offer (TsScript *self, TsScriptChoice choice);
void ts_script_end (TsScript *self);
