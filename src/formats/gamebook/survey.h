/* What must be known of a whole story before any of it can be put on paper. */
#pragma once

#include "story/node.h"

typedef struct
{
  gboolean is_read; /* by anything but a change to itself */
  gboolean is_shown;
  gboolean is_asked;
  gboolean is_rolled;   /* somewhere it is set from a roll of dice */
  gboolean is_computed; /* somewhere it is set to neither a roll nor a constant */
  gboolean is_open;     /* it meets texts that the file does not spell out beside it */
  GArray *texts;        /* TsValue: each that a text is set to, and its first */
} TsVariableUse;

typedef struct
{
  guint n_ways_in;
  gboolean is_included;
  gboolean is_returned_to; /* after a choice that stays, or a side scene */
  gboolean is_remembered;  /* visited() asks after it */
  gboolean asks_after_itself;
  gboolean is_counted;   /* its visits must be written down */
  gboolean is_unsettled; /* one of the story's diverts may already hold when a choice is made */
} TsPassageUse;

typedef struct
{
  TsStory *story;
  GArray *reached;          /* guint: the nodes that a way leads to, each after its first way in */
  TsPassageUse *passages;   /* for each node */
  TsVariableUse *variables; /* for each variable */
  GHashTable *watched;      /* what the story's diverts read */
  gsize n_pieces;           /* of texts that were walked */
} TsBookSurvey;

/* Includes can multiply a text. Past so many pieces the survey stops short. */
#define TS_MAX_SURVEYED_PIECES 20000000

TsBookSurvey *ts_book_survey_new (TsStory *story);
void ts_book_survey_free (TsBookSurvey *self);

/* Whether running set may change what text shows. */
gboolean ts_book_survey_alters_text (TsBookSurvey *self, const TsAssignment *set,
                                     const TsMarkup *text);

/* Whether one of the story's diverts can be what follows this option. */
gboolean ts_book_survey_may_divert (const TsBookSurvey *self, const TsNode *node,
                                    const TsOption *option);

/* Whether it has no fault, and a condition that can hold. */
gboolean ts_option_can_be_taken (const TsOption *option);

/* Whether piece of text is a fork that {sequence}, {cycle} or {any} has become. */
gboolean ts_piece_is_alternation (const TsPiece *piece, const TsMarkup *text);

/* Whether expr asks only if this is the first visit to here, which a reader knows without counting.
 * is_first gets the answer for which it holds. */
gboolean ts_expr_asks_if_first_visit (const TsExpr *expr, guint here, gboolean *is_first);

/* Whether it is the operation of that name, on no more operands than that takes. */
gboolean ts_expr_is (const TsExpr *expr, const char *name);

/* The value that the author assigned, without what holds it within the variable's range. */
const TsExpr *ts_expr_without_range (const TsExpr *value, const TsVariable *variable);
