/* The places in a story that name a passage. */
#pragma once

#include "story/edit/edit.h"

typedef enum
{
  TS_REFERENCE_CHOICE, /* that leads there, or calls it */
  TS_REFERENCE_BRANCH,
  TS_REFERENCE_DIVERT,
  TS_REFERENCE_INCLUDE,
  TS_REFERENCE_VISITS, /* visited() or visits() */
} TsReferenceKind;

typedef struct
{
  TsReferenceKind kind;
  TsAddress address;  /* its texts are the story's */
  guint rule;         /* of a branch or a divert */
  const char *target; /* borrowed from whoever asked */
} TsReference;

/* The TsReferences from outside the passage itself. */
GArray *ts_edit_find_references (TsStory *story, const char *id);

/* The same for a set of ids, from outside that set. */
GArray *ts_edit_find_references_to_any (TsStory *story, GHashTable *ids);

/* All but those that count its visits, which only the author can mend. */
void ts_edit_remove_references (TsEdit *self, const char *id);
