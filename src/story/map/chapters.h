/* An outline's chapters: finding them, and folding them. Private to this folder. */
#pragma once

#include "story/map/outline.h"

/* names has each node's "chapter", or NULL. They lose the spaces round them. */
void ts_outline_gather_chapters (TsOutline *self, GPtrArray *names);

static inline const TsOutline *
ts_outline_get_whole (const TsOutline *self)
{
  return self->whole ? self->whole : self;
}
