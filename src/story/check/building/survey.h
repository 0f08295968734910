/* How a story uses its texts, its lists and the numbers that are typed, found without playing. From
 * that follow the few answers that stand for all, and the lists that can be kept as flags. */
#pragma once

#include "story/check/model.h"

/* Texts and lists that are given to each other, or compared. All values are in the story's pool. */
typedef struct
{
  GArray *texts;      /* TsValue: each that is written out for any of them */
  GHashTable *places; /* from each of those, packed, to its index + 1 */
  GHashTable *given;  /* those that are given to a variable, and not only asked about */
  guint n_variables;
  guint traits;
} TsFamily;

enum
{
  TS_TRAIT_TYPED = 1 << 0,
  TS_TRAIT_JOINED = 1 << 1,
  TS_TRAIT_CAPITALS = 1 << 2,
  TS_TRAIT_MATCHED = 1 << 3,
  TS_TRAIT_EQUATED = 1 << 4,   /* compared letter for letter */
  TS_TRAIT_MUTUAL = 1 << 5,    /* a comparison has variables on both sides */
  TS_TRAIT_UNWRITTEN = 1 << 6, /* a list may gain a text that is written nowhere */
  TS_TRAIT_TANGLED = 1 << 7,   /* a change to a list cannot be made item by item */
  TS_TRAIT_ORDERED = 1 << 8,   /* a text is made from a list */
};

typedef struct
{
  gboolean is_read; /* some condition can depend on it */
  gboolean is_typed;
  guint origins;     /* whether what it holds may be TYPED, JOINED or have been given CAPITALS */
  TsFamily *family;  /* of a text or a list that is read */
  gboolean is_flags; /* a list that has a flag for each of its family's texts */

  /* Of a number. */
  gboolean is_reckoned; /* it is used other than by comparing it with a constant */
  GArray *compared;     /* TsValue: those constants, if it is typed */
  int largest;          /* of the constants in the expressions that have it, without their signs */
} TsUse;

typedef struct
{
  guint n_variables;
  TsUse *uses;
  GPtrArray *families;
} TsSurvey;

/* Of the model's passages, and of these TsProbes. Fills in its unknown_items, loose and grows. */
TsSurvey *ts_survey_new (TsModel *model, const GArray *probes);
void ts_survey_free (TsSurvey *self);

/* answers.c. TsValues, in the story's pool. For a number that is reckoned with, NULL: then all
 * from low to high are to be tried. */
GArray *ts_survey_list_answers (const TsSurvey *survey, const TsVariable *variable,
                                TsValuePool *pool, int *low, int *high);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TsSurvey, ts_survey_free)
