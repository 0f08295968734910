/* What the parts of editing share. */
#pragma once

#include "story/edit/edit.h"
#include "story/edit/rewrite.h"
#include "json/members.h"
#include "json/splice.h"
#include "json/value.h"

/* The spans of one node in the present text, and a batch of splices to that text. */
typedef struct
{
  TsSource *source;
  GArray *spans;
  const TsJsonSpan *root;    /* the node's, or with no node the story's */
  const TsJsonSpan *options; /* NULL if it has none */
  const TsNode *node;
  TsSplices *splices;
} TsStage;

/* FALSE if the edit has failed, now or earlier. */
gboolean ts_stage_open (TsStage *self, TsEdit *edit, const char *node);
void ts_stage_commit (TsStage *self, TsEdit *edit);
void ts_stage_clear (TsStage *self);

/* NULL if there is no such option. */
const TsJsonSpan *ts_stage_find_option (const TsStage *self, guint index);

/* Adds a member to object, spelt as the story spells that key, and in its usual place. */
void ts_stage_add_member (TsStage *self, TsStory *story, const TsJsonSpan *object, const char *key,
                          const char *json);

/* A key as a JSON name, spelt as the story spells it. */
char *ts_edit_spell (TsStory *story, const char *key);

void ts_edit_fail (TsEdit *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* ts_edit_write() with no care for the prompt. */
void ts_edit_write_member (TsEdit *self, const TsAddress *address, const char *text);

/* A "nextnode" or "start" that was a number stays one if it can. */
void ts_splice_id (TsSplices *splices, const TsJsonSpan *value, const char *id);

/* intents.c: keeps "expect" and "accept" in step with the rest. An entry goes with what it names.
 */
void ts_intents_rename (TsEdit *self, const TsRename *rename);
void ts_intents_forget (TsEdit *self, gboolean is_node, const char *name);
void ts_intents_forget_option (TsEdit *self, const char *node, const char *key);

/* old_keys has the key that each of the node's options used to have. */
void ts_intents_follow_options (TsEdit *self, const char *id, const GPtrArray *old_keys);

/* listing.c: an "optionbody" that says nothing but "1: Board, 2: Walk". */
typedef struct
{
  const char *mark, *separator, *ending;
  GPtrArray *labels; /* one for each option; NULL if the prompt is no listing */
} TsListing;

TsListing ts_listing_read (const TsNode *node);
TsListing ts_listing_new (void);

/* Writes it for the options that the node has now. */
void ts_listing_write (const TsListing *self, TsEdit *edit, const char *node);
void ts_listing_clear (TsListing *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TsStage, ts_stage_clear)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TsListing, ts_listing_clear)
