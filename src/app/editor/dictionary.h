/* One language's spelling, from Enchant. It is read on a worker, and kept until the program ends.
 *
 * Signal: loaded () */
#pragma once

#include <glib-object.h>

#define TS_TYPE_DICTIONARY (ts_dictionary_get_type ())
G_DECLARE_FINAL_TYPE (TsDictionary, ts_dictionary, TS, DICTIONARY, GObject)

/* language is a tag such as "en-GB". Not referenced. */
TsDictionary *ts_dictionary_get (const char *language);

/* Once it is loaded, the tags of all the dictionaries that are installed; until then NULL. */
const char *const *ts_dictionary_get_installed (TsDictionary *self);

/* Whether it has been looked for in vain. */
gboolean ts_dictionary_is_missing (TsDictionary *self);

/* What to install, if it is missing or another country's stands in for it; or NULL. */
char *ts_dictionary_dup_advice (TsDictionary *self);

/* One that is missing, or not loaded yet, refuses no word. */
gboolean ts_dictionary_refuses (TsDictionary *self, const char *word);
GStrv ts_dictionary_suggest (TsDictionary *self, const char *word);
