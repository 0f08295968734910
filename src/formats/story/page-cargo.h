/* What an exported page carries besides its player: the story's own text and the files that it
 * names. Both sides are here, so that a page opens again as the story that it was made from. */
#pragma once

#include "base/problems.h"

typedef struct _TsCargo TsCargo;

TsCargo *ts_cargo_new (void);
void ts_cargo_free (TsCargo *self);

/* Returns its number, from 1, which is the same for the same content. The page has it as a data:
 * address in the element "file-NUMBER". */
guint ts_cargo_add (TsCargo *self, const char *path, const char *media_type, GBytes *bytes);

/* The elements that hold those files and the text. Nothing more can be added afterwards. */
char *ts_cargo_finish (TsCargo *self, GBytes *text);

/* Whether this is a story's page from any version of Talestead. */
gboolean ts_cargo_recognise (TsSource *page);

/* The story's text, or NULL after adding the reason to refusals. assets gains the files (GBytes)
 * by their paths as the story gives them. */
TsSource *ts_cargo_unpack (TsSource *page, GHashTable *assets, TsProblems *refusals);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TsCargo, ts_cargo_free)
