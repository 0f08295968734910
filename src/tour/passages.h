/* Writes a story's passages, one after another, from a settlement's words. */
#pragma once

#include "settlement/prose/writer.h"
#include "json/write.h"

typedef struct
{
  TsSettlement *town;
  TsWriter writer;
  JsonBuilder *json;
  GPtrArray *strings; /* every text that a function here returns lives as long as this does */
  gboolean is_open;
  guint n_choices; /* of the open passage */
} TsPassages;

typedef struct
{
  const char *text; /* markup */
  const char *target;
  const char *condition;
  const char *locked; /* markup */
  const char *set;
} TsTourChoice;

const char *ts_passages_keep (TsPassages *self, char *text);
#define ts_passages_printf(self, ...) ts_passages_keep (self, g_strdup_printf (__VA_ARGS__))

/* Plain text: a part of the settlement, or a mention such as "{first:3}" for this place. */
const char *ts_passages_get (TsPassages *self, TsPart part, guint id);
const char *ts_passages_mention (TsPassages *self, const char *kind, const TsPlace *place);

/* Plain text as markup that shows just that, and as a text in an expression. */
const char *ts_passages_escape (TsPassages *self, const char *plain);
const char *ts_passages_quote (TsPassages *self, const char *plain);

/* A mention, as markup. */
const char *ts_passages_name (TsPassages *self, const char *kind, const TsPlace *place);

/* Markup from a line of a list, in which stars mean emphasis. Empty if no line fits. */
const char *ts_passages_pick (TsPassages *self, const char *list, const TsPlace *place,
                              const TsPlace *other);

/* The id of one of a place's passages. part may be NULL. */
const char *ts_passages_get_id (TsPassages *self, const TsPlace *place, const char *part);

/* Paragraphs of markup follow, up to a NULL; empty ones are left out. outcome may be NULL. */
void ts_passages_begin (TsPassages *self, const char *id, const char *title, const char *outcome,
                        ...) G_GNUC_NULL_TERMINATED;

/* Adds a choice to the open passage. The members of a TsTourChoice follow self. */
#define ts_passages_offer(self, ...) ts_passages_add_choice (self, (TsTourChoice){ __VA_ARGS__ })
void ts_passages_add_choice (TsPassages *self, TsTourChoice choice);

/* Closes the last passage. Each of the others is closed by beginning the next. */
void ts_passages_end (TsPassages *self);
