/* Reads the built-in words, and a user's own over them. */
#pragma once

#include <gio/gio.h>

#include "base/problems.h"
#include "settlement/lexicon.h"

/* Read once, and shared from then on. */
TsLexicon *ts_lexicon_load_built_in (void);

/* The built-in words, then each .txt file of the folder, or the one file. A file that cannot be
 * read adds an error and is left out. */
TsLexicon *ts_lexicon_load (GFile *place, TsProblems *problems);

/* Makes the folder if need be, with a file of examples to start from and, in "built-in", a copy of
 * the built-in words to look at. The user's own files stay as they are. */
gboolean ts_lexicon_prepare_folder (GFile *folder, GError **error);
