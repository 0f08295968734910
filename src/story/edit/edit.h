/* Edits a story by splicing its text. Each step is parsed again before it is accepted. After a step
 * fails the rest do nothing, so a caller makes several and looks at the error once. A step that
 * needs the newest format first raises the story to it. */
#pragma once

#include "story/node.h"

typedef struct
{
  TsStory *story;       /* as it now is */
  TsProblems *problems; /* from opening that; NULL while nothing has changed */
  GError *error;        /* TS_ERROR_USAGE or TS_ERROR_LIMIT */
} TsEdit;

#define TS_NO_OPTION (-1)

/* A member of the story (no node) or of a node, or of an option of either. The key may lead through
 * rules, which it counts from 0: "divert/1/if". */
typedef struct
{
  const char *node;
  int option;
  const char *key;
} TsAddress;

TsEdit ts_edit_begin (TsStory *story);
void ts_edit_clear (TsEdit *self);

/* Lowered, so only its first n_own_options are its own. For a NULL id, what the story has for every
 * passage. NULL if there is no such node. */
const TsNode *ts_edit_get_node (TsStory *story, const char *id);

/* For a message: the choice and its passage, the passage, or the Story tab. */
char *ts_address_describe (const TsAddress *self, TsStory *story);

/* members.c. As an author types it: paragraphs and lists joined, "true" for a flag, "" if it is
 * absent. */
char *ts_edit_read (TsStory *story, const TsAddress *address);
gboolean ts_edit_has (TsStory *story, const TsAddress *address);

/* An empty text removes the member, unless it is one that has to be there. A member that holds
 * rules is refused, since a text would flatten them. */
void ts_edit_write (TsEdit *self, const TsAddress *address, const char *text);

/* format.c. The story plays as it did before. */
void ts_edit_raise_format (TsEdit *self);

/* rules.c. A rule is an item of a "nextnode", "call", "divert" or "set": an "if", and what follows
 * from it. A member that is only a passage's name, or only effects, has none. */
guint ts_edit_count_rules (TsStory *story, const TsAddress *address);

/* Returns its place: the last, but before the branch that a choice takes if no other holds. */
guint ts_edit_add_rule (TsEdit *self, const TsAddress *address, const char *condition);
void ts_edit_remove_rule (TsEdit *self, const TsAddress *address, guint rule);
void ts_edit_swap_with_next_rule (TsEdit *self, const TsAddress *address, guint rule);

/* The key of a rule's "if", or of what follows from it. */
char *ts_rule_dup_key (const char *key, guint rule, gboolean is_condition);

/* choices.c. node is NULL for the story's own options. target may be "". */
void ts_edit_add_option (TsEdit *self, const char *node, const char *label, const char *target);
void ts_edit_remove_option (TsEdit *self, const char *node, guint option);
void ts_edit_swap_with_next_option (TsEdit *self, const char *node, guint option);
void ts_edit_rename_option (TsEdit *self, const char *node, guint option, const char *key);

/* destinations.c. Between going and calling, the option keeps its passages. */
void ts_edit_set_destination (TsEdit *self, const char *node, guint option, TsBranchKind kind);

/* "call" or "nextnode". */
const char *ts_option_get_destination_key (const TsOption *option);

/* Writes a passage's name, and makes the passage if it is new. One that is called gets a way back.
 */
void ts_edit_lead_to (TsEdit *self, const TsAddress *address, const char *id);

/* passages.c. A name that is taken is refused. */
void ts_edit_add_node (TsEdit *self, const char *id);
void ts_edit_remove_node (TsEdit *self, const char *id);
void ts_edit_rename_node (TsEdit *self, const char *id, const char *new_id);

/* wanted, or if that is taken, the first of "wanted 2", "wanted 3"… that is free. */
char *ts_edit_find_free_id (const TsStory *story, const char *wanted);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TsEdit, ts_edit_clear)
