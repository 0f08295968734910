/* What the parts that make a TsModel share. */
#pragma once

#include "story/check/building/survey.h"
#include "story/operators.h"

typedef struct
{
  TsModel *model;
  const TsSurvey *survey;
  const guint8 *is_included; /* for each passage */
  gssize budget;             /* of operands and the like, so that copying cannot fill the memory */

  GHashTable *slots;    /* from a mark, or a passage and a modulus, to its slot + 1 */
  guint32 *first_items; /* for each list that is kept as flags: the slot of its first */
  GArray *switches;     /* guint32 slots: for each depth of conditional set, whether it is taken */
  guint32 depth;        /* the slot for the number of calls, or TS_NO_SLOT */
} TsBuilder;

/* slots.c: expressions and assignments over slots. here is the passage that visits() is about. */

void ts_builder_add_variables (TsBuilder *self);
guint32 ts_builder_add_own_slot (TsBuilder *self, TsValue initial);
guint32 ts_builder_get_depth (TsBuilder *self);

/* Each gives NULL for NULL. */
TsExpr *ts_builder_translate (TsBuilder *self, const TsExpr *expr, guint here);
TsAssignment *ts_builder_translate_set (TsBuilder *self, const TsAssignment *first, guint here);

/* Gives the variable any one of the answers that make a difference. */
TsAssignment *ts_builder_ask (TsBuilder *self, const TsVariable *variable);

TsExpr *ts_builder_read (const TsBuilder *self, guint32 slot);

/* Takes value, and puts the assignment at the end of *set. */
void ts_builder_assign (TsBuilder *self, TsAssignment **set, guint32 slot, TsExpr *value);
void ts_assignments_append (TsAssignment **set, TsAssignment *more);

/* Once all else is built, and so it is known what visited() and visits() ask about. */
void ts_builder_count_visits (TsBuilder *self);

/* nodes.c. With copies, a side scene has nodes of its own for each caller. FALSE if those would be
 * too many, if the budget runs out, or if cancelled. */
gboolean ts_builder_add_nodes (TsBuilder *builder, gboolean copies, GCancellable *cancellable);

/* probes.c */
void ts_builder_probe_texts (TsBuilder *self);
void ts_builder_add_probe (TsBuilder *self, const TsProbe *written);

/* Whether the text has, or may include, an {if}. */
gboolean ts_markup_has_forks (const TsMarkup *text);
