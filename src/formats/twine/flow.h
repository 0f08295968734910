/* Twine runs a passage from top to bottom, mixing changes with text. We make all changes first.
 * So a change under a condition becomes a when(), and a value that a later change would spoil, or
 * that rolls dice, is kept in a variable of our own at the point where Twine would have read it. */
#pragma once

#include "formats/twine/shown-text.h"
#include "formats/twine/terms.h"

/* What is known of the whole story. A first run over every passage finds it. */
typedef struct
{
  TsBook *book;
  TsSlots *slots;
  GHashTable *sources;  /* a passage's name to a GPtrArray of the names of those that lead to it */
  GHashTable *included; /* the names of passages that others include */

  GHashTable *detour_of; /* a link's TsBit to its detour */
  GPtrArray *detours;    /* TsPassage: links that must run before it is known where they lead */
} TsPlot;

/* Conditions are NULL where they always hold. */
typedef struct
{
  TsPlot *plot;
  const char *passage;
  GHashTable *last_writes; /* TsSlot to the count of writes, from a run before; NULL for "any" */
  GHashTable *writes;      /* the same, for this run */
  guint n_writes;
  guint n_kept;
  GHashTable *met; /* the TsSlots that have been read or written */

  GString *set;
  GArray *options;    /* TsNewOption */
  GArray *jumps;      /* guint: which of them are gotos */
  TsShownText *prose; /* NULL while nothing is shown */
  TsShownText *prompt;
  const char *image, *image_alt;

  const char *guard;
  const char *staying; /* that no goto has been met */
  guint depth;
  gboolean is_setup; /* a constant that is assigned at once is a starting value */
  gboolean is_detour;
  gboolean is_loose;
  gboolean skips_sets;
} TsFlow;

void ts_flow_run (TsFlow *self, TsBit *first);
void ts_flow_include (TsFlow *self, TsPassage *passage, gboolean shown);

/* Adds an assignment as it is written. */
void ts_flow_assign (TsFlow *self, const char *name, const char *value);

/* Takes the options that a goto rules out off the list. */
void ts_flow_finish (TsFlow *self);

/* flow-links.c */
void ts_flow_add_link (TsFlow *self, TsBit *link);
void ts_flow_add_goto (TsFlow *self, const TsBit *bit);

/* For flow-links.c. The value as it is at this point of the passage. */
TsCode ts_flow_read (TsFlow *self, const TsBit *bit, const TsTerm *term, gboolean as_condition);
const char *ts_flow_both (TsFlow *self, const char *a, const char *b);
const char *ts_flow_shorten (TsFlow *self, const char *condition);
const char *ts_flow_write_apart (TsFlow *self, TsBit *bits, gboolean is_label);
