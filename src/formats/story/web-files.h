/* The scripts and styles in data/web, and what each export that holds them must give them. */
#pragma once

#include "json/write.h"

/* The files of these names, which have spaces between them, one after another. */
char *ts_web_load (const char *names);

/* Closes the open object. It is written without a "<", so nothing in it can end a script element.
 */
void ts_web_append_json (GString *out, JsonBuilder *builder);

/* The member "words": all that the shared scripts say to a player, translated. */
void ts_web_put_words (JsonBuilder *builder);
