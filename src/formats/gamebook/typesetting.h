/* Sets the parts of a gamebook in type, each on pages of its own. */
#pragma once

#include "formats/formats.h"
#include "formats/gamebook/gamebook.h"
#include "formats/story/story-file.h"
#include "render/pages.h"

typedef struct
{
  TsGamebook *book;
  const TsStoryFile *file;
  const TsExportOptions *options;
  const char *title;
  TsPageShape shape;
  const char *families; /* of the prose */
  guint32 accent;
  GHashTable *pictures; /* by path; NULL for one that cannot be had */
} TsTypesetter;

#define TS_BOOK_INK 0x1a1a1a
#define TS_BOOK_SANS "Noto Sans,Adwaita Sans,Cantarell,sans-serif"

TsPages *ts_typeset_cover (const TsTypesetter *self);
TsPages *ts_typeset_rules (const TsTypesetter *self, gboolean has_sheet);

/* NULL if the reader has nothing to keep track of. */
TsPages *ts_typeset_sheet (const TsTypesetter *self);

/* Each section's number is its anchor. */
TsPages *ts_typeset_sections (const TsTypesetter *self);
