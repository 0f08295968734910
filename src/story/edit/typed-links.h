/* Turns the links that Twine's authors type, such as [[Go on->Cellar]], into choices. */
#pragma once

#include "story/edit/edit.h"

/* For each link in the passage's text that ends after the byte at from and no later than *to, adds
 * a choice, and its passage if that is new. The links leave the text, and *to moves with it.
 * Returns how many there were. */
guint ts_edit_take_links (TsEdit *self, const char *node, gsize from, gsize *to);

/* Where the passage's name starts in what has been typed after a link's "[[", or NULL if that name
 * is already finished. */
const char *ts_link_find_target (const char *typed);
