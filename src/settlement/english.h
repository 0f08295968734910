/* The little grammar that a settlement's prose needs. It is always English. */
#pragma once

#include <glib.h>

/* "a " or "an ". */
const char *ts_english_get_article (const char *noun);

/* What follows the name of a place: "’s", "’", or nothing after "Marlow’s". */
const char *ts_english_get_possessive (const char *name);

/* Whether a person's name begins with a word that is no name by itself, as "Old Smoke" does. */
gboolean ts_english_has_title (const char *name);

/* The character at this offset, if there is one. */
void ts_english_capitalise (GString *text, gsize offset);

/* Whether what comes after this text begins a sentence. */
gboolean ts_english_ends_sentence (const char *text, gsize length);

/* The part of a table's entry that names the thing: "Mill" of "Mill, wind or water". */
char *ts_english_get_headword (const char *entry);

/* The same as prose has it: "dragon stable". */
char *ts_english_get_noun (const char *entry);
