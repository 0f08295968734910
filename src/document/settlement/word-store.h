/* The user's own words, in a folder of their data folder. */
#pragma once

#include <gio/gio.h>

#include "base/problems.h"
#include "settlement/lexicon.h"

GFile *ts_word_store_get_folder (void);

/* The built-in words with the user's over them, or NULL if the folder is as it was when *stamp was
 * set. A NULL *stamp stands for an empty folder. */
TsLexicon *ts_word_store_reload (char **stamp, TsProblems *problems);

/* Writes a file for a new culture, from names with commas or line breaks between them. It never
 * replaces a file or a culture. Blocks. The error's message is fit to show. */
gboolean ts_word_store_add_culture (const char *name, const char *samples, GError **error);
