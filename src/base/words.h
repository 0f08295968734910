/* Small helpers for the names that people type and the messages that quote them. */
#pragma once

#include <glib.h>

/* Lower case, without spaces, "_" and "-": "Next_Node" and "nextnode" give the same. */
char *ts_words_fold (const char *text);

/* Whether two texts are the same but for letter case and Unicode normal form. */
gboolean ts_words_equal_caseless (const char *a, const char *b);

/* Without letter case or accents, for searching. */
char *ts_words_unaccent (const char *text);

/* One line of at most max_chars characters, ending in "…" if it was cut. */
char *ts_words_shorten (const char *text, guint max_chars);

/* The candidate that a misspelt word most likely stands for, or NULL. Only the first few hundred
 * candidates of a similar length are compared, so that a file full of mistakes stays quick. */
const char *ts_words_suggest (const char *word, const char *const *candidates, gsize n_candidates);

/* "1,450", or "1.450" where the interface's language has it so. */
char *ts_words_number (guint64 number);

/* "1,450" in every locale, for generated prose. */
char *ts_words_english_number (guint64 number);
