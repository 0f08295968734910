/* A passage of a story older than format 2, as text and links that need nothing but SugarCube. Each
 * of its options has one branch. */
#pragma once

#include "formats/twine/twee-text.h"

void ts_twee_put_links (const TsTwee *self, GString *out, const TsNode *node);
