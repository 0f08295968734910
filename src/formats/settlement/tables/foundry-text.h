/* Foundry VTT keeps texts as HTML, links as "@UUID[id]{label}" and dice as "[[/r 1d6]]". */
#pragma once

#include <glib.h>

/* One clean line of what a player would read. */
char *ts_foundry_text_to_plain (const char *html);
