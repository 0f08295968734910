/* What the parts of editing share. */
#pragma once

#include "story/edit/edit.h"
#include "story/edit/rewrite.h"
#include "story/edit/slips.h"
#include "json/members.h"
#include "json/splice.h"
#include "json/value.h"

/* The spans of one node in the present text, and a batch of splices to that text. */
typedef struct
{
  TsStory *story;
  TsSource *source;
  GPtrArray *scans;
  const TsJsonSpan *root;    /* the node's, or with no node the story's */
  const TsJsonSpan *options; /* NULL if it has none */
  const TsNode *node;
  TsSplices *splices;
} TsStage;

/* FALSE if the edit has failed, now or earlier. */
gboolean ts_stage_open (TsStage *self, TsEdit *edit, const char *node);
void ts_stage_commit (TsStage *self, TsEdit *edit);
void ts_stage_clear (TsStage *self);

/* The same value, with the spans of all that it holds. Takes NULL. */
const TsJsonSpan *ts_stage_look_inside (TsStage *self, const TsJsonSpan *span);

/* NULL if there is no such option. */
const TsJsonSpan *ts_stage_find_option (const TsStage *self, guint index);

/* Adds a member to object, spelt as the story spells that key, and in its usual place. */
void ts_stage_add_member (TsStage *self, const TsJsonSpan *object, const char *key,
                          const char *json);

/* A key as a JSON name, spelt as the story spells it. */
char *ts_edit_spell (TsStory *story, const char *key);

void ts_edit_fail (TsEdit *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* The last member of object, which may be NULL, that has exactly this name. */
const TsJsonSpan *ts_stage_find_named (const TsStage *self, const TsJsonSpan *object,
                                       const char *name);

/* Removes every member of that name from the story's "game" or "variables". */
void ts_edit_remove_named (TsEdit *self, const char *owner, const char *name);

/* Puts a value, as it is written, between two pieces of JSON. */
void ts_stage_enclose (TsStage *self, const TsJsonSpan *value, const char *before,
                       const char *after);

/* members.c: where an address leads. */
typedef struct
{
  const TsJsonSpan *owner;  /* NULL if the story lacks it */
  const TsJsonSpan *member; /* likewise. It is the owner if that is written as just this member */
  const char *key;          /* the last of the address */
  const char *bare_key;     /* the member that the owner may be written as */
  gboolean is_in_rule;
  gboolean lacks_list; /* the owner is a lone rule, with no square brackets round it */
} TsMember;

TsMember ts_stage_find_member (TsStage *self, const TsAddress *address);

/* ts_edit_write() with no care for the format, the prompt or the option's destination. */
void ts_edit_write_member (TsEdit *self, const TsAddress *address, const char *text);
void ts_edit_remove_member (TsEdit *self, const TsAddress *address);

/* Makes sure that the member is there, in an owner that is an object. */
void ts_edit_prepare_member (TsEdit *self, const TsAddress *address, const char *json);

/* rules.c. Of a member whose address ends in key. */
guint ts_count_rules (const TsStory *story, const TsJsonSpan *member, const char *key);

/* choices.c. json is the new option's. key may be NULL, for the next that is free. */
void ts_edit_insert_option (TsEdit *self, const char *node, const char *key, const char *label,
                            const char *json);

/* destinations.c. An option stays only while it does something, if only to give an empty reply. */
void ts_edit_keep_staying (TsEdit *self, const TsAddress *option);

/* The key of one of the story's options is also that of the way back from the scenes it calls. */
void ts_edit_follow_key (TsEdit *self, guint option, const char *old_key);

/* format.c. Marks the braces and asterisks of a story that is about to get markup. */
void ts_stage_escape_texts (TsStage *self);

/* Raises the format if that would give text a meaning. Returns the text to write in place of old.
 */
char *ts_edit_admit (TsEdit *self, TsSyntax syntax, const char *old, const char *text);

/* passages.c. With no "start", where a story starts follows from the ids. After they have changed,
 * this keeps it where it was. */
char *ts_edit_dup_start (const TsEdit *self);
void ts_edit_keep_start (TsEdit *self, const char *id);

/* The name that comes n after id: "Hall 2" after "Hall", and "Hall 3" after that. */
char *ts_number_id (const char *id, guint n);

/* references.c. Renames passages, variables or items, and every use of them. */
void ts_edit_rename_all (TsEdit *self, const TsRename *rename);

/* A "nextnode" or "start" that was a number stays one if it can. */
void ts_splice_id (TsSplices *splices, const TsJsonSpan *value, const char *id);

/* intents.c: keeps "expect" and "accept" in step with the rest. An entry goes with what it names.
 */
void ts_intents_rename (TsEdit *self, const TsRename *rename);
void ts_intents_forget (TsEdit *self, TsNameKind kind, const char *name);
void ts_intents_forget_option (TsEdit *self, const char *node, const char *key);

/* The options of one node have become another's. */
void ts_intents_move_options (TsEdit *self, const char *id, const char *new_id);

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
