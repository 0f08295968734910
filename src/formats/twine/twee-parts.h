/* A passage of a story in format 2, in the macros of data/web/sugarcube.js, which describes them.
 */
#pragma once

#include "formats/twine/twee-text.h"

/* node is a lowered one. */
void ts_twee_put_parts (const TsTwee *self, GString *out, const TsNode *node);

/* The body of the passage that holds the story's status line, diverts and options. */
void ts_twee_put_everywhere (const TsTwee *self, GString *out);

/* The passages of the script and its styles, whole. */
void ts_twee_put_script (const TsTwee *self, GString *out);
