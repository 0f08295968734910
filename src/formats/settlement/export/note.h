/* Writes one note of a vault: its properties, and Markdown in which mentions are links. */
#pragma once

#include "settlement/settlement.h"

/* The path of each thing's note, without its suffix. No two differ only in letter case. */
typedef struct _TsNotePaths TsNotePaths;

TsNotePaths *ts_note_paths_new (const TsSettlement *town);
void ts_note_paths_free (TsNotePaths *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (TsNotePaths, ts_note_paths_free)

/* NULL for what has no note. */
const char *ts_note_paths_get (const TsNotePaths *self, TsThing thing);

typedef struct
{
  const TsSettlement *town;
  const TsNotePaths *paths;
  GString *properties;
  GString *body;
  const char *section; /* the heading that waits for something to go under it */
} TsNote;

/* Each of these leaves out what is empty. */
void ts_note_set_text (TsNote *self, const char *key, const char *text);
void ts_note_set_part (TsNote *self, const char *key, TsPart part, guint id);
void ts_note_set_number (TsNote *self, const char *key, guint number);
void ts_note_set_link (TsNote *self, const char *key, TsThing thing);

/* A paragraph, whose label may be NULL, and a callout. */
void ts_note_add_part (TsNote *self, const char *label, TsPart part, guint id);
void ts_note_add_callout (TsNote *self, const char *kind, const char *title, TsPart part, guint id);

/* An item of a list: a link to the thing unless its id is 0, the words in bold, and then the source
 * of a text. Either of those may be NULL. */
void ts_note_add_item (TsNote *self, TsThing thing, const char *words, const char *source);

/* Starts with the thing's name as its heading. Finishing frees what it holds. */
TsNote ts_note_begin (const TsSettlement *town, const TsNotePaths *paths, TsThing thing,
                      const char *tag);
GBytes *ts_note_finish (TsNote *self);
