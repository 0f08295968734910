/* What a story keeps of the other program's file, or the exported page, that it was read from.
 * Immutable once the conversion is done. */
#pragma once

#include "base/problems.h"

typedef struct
{
  char *part;           /* which story of an archive it is, or NULL */
  TsProblems *problems; /* what was left out */
  GHashTable *places;   /* passage id to its TsPosition in that file */
  GHashTable *assets;   /* the files (GBytes) that it carries, by the story's paths for them */
} TsImport;

TsImport *ts_import_new (void);
TS_DECLARE_REF_FUNCS (TsImport, ts_import)

/* Moves problems from the converted text, which nobody sees, to their passages in the file. */
void ts_import_place_problems (const TsImport *self, TsProblems *problems);
