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
  GHashTable *slots;  /* the markup that stands for "<name>" in a line */
  gboolean is_open;
  guint n_choices; /* of the open passage */
} TsPassages;

typedef struct
{
  const char *text;   /* markup */
  const char *target; /* NULL to stay */
  const char *condition;
  const char *locked; /* markup */
  const char *set;
  const char *reply; /* markup */

  /* While this holds, the choice also sets more, or leads elsewhere. It looks no different. */
  const char *gate;
  const char *gated_set;
  const char *gated_target;
} TsTourChoice;

const char *ts_passages_keep (TsPassages *self, char *text);
#define ts_passages_printf(self, ...) ts_passages_keep (self, g_strdup_printf (__VA_ARGS__))

/* A part of the settlement, as plain text. */
const char *ts_passages_get (TsPassages *self, TsPart part, guint id);

/* Plain text as markup that shows just that, and as a text in an expression. */
const char *ts_passages_escape (TsPassages *self, const char *plain);
const char *ts_passages_quote (TsPassages *self, const char *plain);

/* Two paragraphs, of which either may be empty or NULL. */
const char *ts_passages_join (TsPassages *self, const char *first, const char *second);

/* name must outlive the passages. */
void ts_passages_set_slot (TsPassages *self, const char *name, const char *markup);

/* Markup from words of our own, with their slots filled. */
const char *ts_passages_fill (TsPassages *self, const char *words);

/* The same from a line of a list, in which stars mean emphasis. Empty if no line fits. A phrase
 * gets no capital. */
const char *ts_passages_pick (TsPassages *self, const char *list);
const char *ts_passages_pick_phrase (TsPassages *self, const char *list);

/* Paragraphs of markup follow, up to a NULL; empty ones are left out. outcome may be NULL. */
void ts_passages_begin (TsPassages *self, const char *id, const char *title, const char *outcome,
                        ...) G_GNUC_NULL_TERMINATED;

/* Adds a choice to the open passage. The members of a TsTourChoice follow self. */
#define ts_passages_offer(self, ...) ts_passages_add_choice (self, (TsTourChoice){ __VA_ARGS__ })
void ts_passages_add_choice (TsPassages *self, TsTourChoice choice);

/* Closes the last passage. Each of the others is closed by beginning the next. */
void ts_passages_end (TsPassages *self);
