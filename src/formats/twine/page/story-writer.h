/* Writes pages as passages of ours. */
#pragma once

#include "formats/twine/page/display.h"
#include "formats/twine/page/tidy.h"

/* For one round. */
typedef struct
{
  TsPlot *plot;
  TsConversion *conversion;
  TsCodeWriter codes;
  const char *first_id; /* where play begins */

  GHashTable *names;  /* of variables */
  GArray *named;      /* the same, in order */
  GHashTable *n_used; /* how many of each pool of slots the present page has taken */
  GHashTable *ids;    /* that have been made up */
  GString *note;      /* what is left out of the next passage */
  GString *accepted;  /* JSON: the passages that we added in case they are needed */
  GArray *losses;     /* TsLossReport */
  GHashTable *lost;   /* where the bits begin that they are about */
  GStringChunk *texts;
  guint n_accepted;
} TsStoryWriter;

typedef struct
{
  const char *passage;
  TsPosition position;
  TsProblemCode code;
  const char *message;
} TsLossReport;

/* naming.c */

/* Whether it stands for a TS_TWEE_MARK. Such a one is declared only if something uses it. */
gboolean ts_slot_is_mark (const TsSlot *slot);

TsStoryWriter *ts_story_writer_new (TsPlot *plot, const char *first_id);
void ts_story_writer_free (TsStoryWriter *self);
const char *ts_story_writer_make_id (TsStoryWriter *self, const char *base, const char *word);

/* Adds a page's losses to the note of the passage that is written next, which is id. */
void ts_story_writer_take_losses (TsStoryWriter *self, const TsTwinePage *page, const char *id);
void ts_story_writer_finish (TsStoryWriter *self);

/* page-writer.c */

void ts_story_writer_add_page (TsStoryWriter *story, TsTwinePage *page);

/* What runs once before the start. Returns where play begins. */
const char *ts_story_writer_add_setup (TsStoryWriter *story, TsTwinePage *page);

/* As the status line, and choices that are offered everywhere. */
void ts_story_writer_add_sidebar (TsStoryWriter *story, TsTwinePage *page);

/* As the status line. */
void ts_story_writer_show_slot (TsStoryWriter *self, TsSlot *slot);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TsStoryWriter, ts_story_writer_free)
