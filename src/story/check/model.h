/* A story as the checker sees it. Each option is a guard, assignments and a destination, over
 * numbered slots: the variables, and then the marks, which here are flags like any other.
 * Read-only once built. */
#pragma once

#include <gio/gio.h>

#include "story/check/links.h"
#include "story/node.h"

#define TS_NO_SLOT G_MAXUINT32
#define TS_NOT_AN_OPTION G_MAXUINT32

/* Of the conditions that "and" joins, those that are told apart: one for each bit of a guint64. */
#define TS_MAX_PARTS 64

typedef enum
{
  TS_PROBE_TEXT,     /* a branch of an {if} */
  TS_PROBE_ALWAYS,   /* a play that meets it breaks an expectation */
  TS_PROBE_POSSIBLE, /* an expectation, or a question */
} TsProbeKind;

/* Asks whether some play is shown a node while a condition holds. */
typedef struct
{
  TsProbeKind kind;
  guint node; /* TS_NO_NODE for any */
  TsExpr *condition;
  gsize offset;  /* of an expectation in the source */
  char *written; /* an expectation's condition */

  /* Where a branch is. */
  guint option;
  guint outer; /* 1 + the probe of the branch round it, or 0 */
  const TsMarkup *text;
  const TsPiece *fork;
  const TsPiece *branch;
} TsProbe;

typedef struct
{
  const char *at; /* a passage's id, or NULL for any */
  const char *condition;
} TsQuestion;

/* The conditions whose truth is sought are "tests": the guard of each option, in order, and then
 * each probe. */
typedef struct
{
  TsStory *story;
  guint n_nodes;
  TsNode **nodes;        /* without their text, unless it has probes */
  guint32 *first_option; /* for each node: the number of its first among all the story's options */
  guint n_options;
  guint n_assignments;
  guint n_dice;

  guint n_slots;
  guint n_variables;
  GArray *marks; /* guint32, for each slot after the variables */

  GArray *probes;       /* TsProbe: those in each node's texts, and then the rest */
  guint32 *first_probe; /* for each node, and then for the rest */
  gboolean is_question; /* all that is wanted of it is its one probe */
} TsModel;

/* Builds every node and reports its problems. A question, which may be NULL, must be sound, and
 * takes the place of the story's own probes. NULL if cancelled. */
TsModel *ts_model_new (TsStory *story, const TsQuestion *question, TsProblems *problems,
                       GCancellable *cancellable);
void ts_model_free (TsModel *self);

/* The same bytes for two models only if a search of either finds the same. */
GBytes *ts_model_describe (const TsModel *self);
void ts_model_describe_expr (const TsModel *self, const TsExpr *expr, GByteArray *out);

/* Whether play can go along this option, when it is available. */
static inline gboolean
ts_model_can_take (const TsNode *node, const TsOption *option)
{
  return !node->fault && !option->fault;
}

/* What runs on entering it. */
static inline TsAssignment *
ts_model_entry_set (const TsNode *node)
{
  return node->fault ? NULL : node->set;
}

static inline const TsProbe *
ts_model_probe (const TsModel *self, guint index)
{
  return &g_array_index (self->probes, TsProbe, index);
}

/* The first probe from this one on that applies at node, or else the number of probes. */
static inline guint
ts_model_next_probe (const TsModel *self, guint node, guint probe)
{
  probe = MAX (probe, self->first_probe[node]);
  if (probe < self->first_probe[node + 1])
    return probe;

  probe = MAX (probe, self->first_probe[self->n_nodes]);
  while (probe < self->probes->len && ts_model_probe (self, probe)->node != node &&
         ts_model_probe (self, probe)->node != TS_NO_NODE)
    probe++;
  return probe;
}

#define TS_EACH_PROBE(index, model, node)                                                          \
  guint index = ts_model_next_probe (model, node, 0);                                              \
  index < (model)->probes->len;                                                                    \
  index = ts_model_next_probe (model, node, index + 1)

typedef struct
{
  guint node; /* TS_NO_NODE for any */
  const TsExpr *condition;
} TsTest;

static inline guint
ts_model_count_tests (const TsModel *self)
{
  return self->n_options + self->probes->len;
}

TsTest ts_model_get_test (const TsModel *self, guint test);

/* Replaces what list holds by the assignments that an option runs, its destination's included; or
 * with a NULL option, by those that the start runs. */
void ts_model_list_assignments (const TsModel *self, const TsOption *option, GPtrArray *list);

/* What each slot holds before the start is entered. */
TsValue *ts_model_dup_initial (const TsModel *self);

/* From each node to the targets of its options. */
TsLinks ts_model_list_links (const TsModel *self);

/* Marks each node from which a chain of options leads to a marked one, or if forward, each node to
 * which one leads from a marked one. Conditions are ignored. */
void ts_model_spread (const TsModel *self, guint8 *marked, gboolean forward);

/* For each node: whether a chain of options leads from it to a win. */
guint8 *ts_model_find_links_to_win (const TsModel *self);

/* The conditions that "and" joins in this one. Returns how many. */
guint ts_condition_list_parts (const TsExpr *condition, const TsExpr *parts[TS_MAX_PARTS]);

/* Appends, as guint32, each slot that it reads and that slots does not hold yet. */
void ts_expr_list_slots (const TsExpr *expr, GArray *slots);
gboolean ts_slots_contain (const GArray *slots, guint32 slot);

/* probes.c. Their conditions still ask about marks as a play's do. */
void ts_model_probe_texts (TsModel *self, const TsNode *node, gsize *budget);
void ts_model_probe_expectations (TsModel *self, TsProblems *problems);
void ts_model_probe_question (TsModel *self, const TsQuestion *question);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TsModel, ts_model_free)
