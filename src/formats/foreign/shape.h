/* Works out where a JSON adventure keeps its passages, their ids, their text and their targets. */
#pragma once

#include "json/scan.h"

typedef struct
{
  TsSource *source;
  const TsJsonSpan *holder;    /* the object with the title and the start */
  const TsJsonSpan *container; /* of the passages */
  GPtrArray *passages;         /* TsJsonSpan */
  GPtrArray *ids;              /* one for each passage */
  GHashTable *named;           /* id to the last passage that has it */
  char *id_key;                /* NULL if ids are the container's keys or places */
  GHashTable *hits;            /* a key of choices to how often its value names a passage */
  guint score;
} TsShape;

/* NULL if no reading of the file gives a choice that leads to a passage. */
TsShape *ts_shape_infer (TsSource *source, const TsJsonSpan *root);
void ts_shape_free (TsShape *self);

/* The member of object whose key is earliest among words, which have spaces between them. */
const TsJsonSpan *ts_shape_find (const TsShape *self, const TsJsonSpan *object, const char *words);
gboolean ts_shape_key_is_among (const TsShape *self, const TsJsonSpan *member, const char *words);

gboolean ts_shape_names_passage (const TsShape *self, const TsJsonSpan *value);

/* Each is NULL if there is none. */
const TsJsonSpan *ts_shape_find_text (const TsShape *self, const TsJsonSpan *passage);
const TsJsonSpan *ts_shape_find_target (const TsShape *self, const TsJsonSpan *choice);
const TsJsonSpan *ts_shape_find_block_text (const TsShape *self, const TsJsonSpan *block);

/* A list of labels that stands apart from a list of as many targets, which is then set. */
const TsJsonSpan *ts_shape_find_labels (const TsShape *self, const TsJsonSpan *passage,
                                        const TsJsonSpan **targets);

/* Whether this member of a passage is a list or a map of choices. */
gboolean ts_shape_holds_choices (const TsShape *self, const TsJsonSpan *member);

#define TS_TARGET_WORDS                                                                            \
  "nextnode next goto target to destination dest nextid nextscene nextpage nexttext nextstep "     \
  "nextstate nextroom targetid leadsto jump link"
#define TS_META_WORDS "meta metadata settings config"
#define TS_LABEL_WORDS "text label choice option caption title description desc prompt answer name"

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TsShape, ts_shape_free)
