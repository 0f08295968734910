/* Edits a story by splicing its text. Each step is parsed again before it is accepted. After a step
 * fails the rest do nothing, so a caller makes several and looks at the error once. */
#pragma once

#include "story/node.h"

typedef struct
{
  TsStory *story;       /* as it now is */
  TsProblems *problems; /* from opening that; NULL while nothing has changed */
  GError *error;        /* TS_ERROR_USAGE or TS_ERROR_LIMIT */
} TsEdit;

#define TS_NO_OPTION (-1)

/* A member of the story (no node), of a node, or of one of its options. */
typedef struct
{
  const char *node;
  int option;
  const char *key;
} TsAddress;

TsEdit ts_edit_begin (TsStory *story);
void ts_edit_clear (TsEdit *self);

/* As an author types it: paragraphs and lists joined, "true" for a flag, "" if it is absent. */
char *ts_edit_read (TsStory *story, const TsAddress *address);

/* An empty text removes the member, unless it is one that has to be there. */
void ts_edit_write (TsEdit *self, const TsAddress *address, const char *text);

/* choices.c. target may be "". */
void ts_edit_add_option (TsEdit *self, const char *node, const char *label, const char *target);
void ts_edit_remove_option (TsEdit *self, const char *node, guint option);
void ts_edit_swap_with_next_option (TsEdit *self, const char *node, guint option);

/* names.c. A name that is taken is refused. */
void ts_edit_add_node (TsEdit *self, const char *id);
void ts_edit_remove_node (TsEdit *self, const char *id);
void ts_edit_rename_node (TsEdit *self, const char *id, const char *new_id);

/* value is as for ts_value_format(). A first variable turns markup on, and escapes every text. */
void ts_edit_add_variable (TsEdit *self, const char *name, TsValueType type, const char *value);
void ts_edit_set_variable (TsEdit *self, const char *name, TsValueType type, const char *value);
void ts_edit_remove_variable (TsEdit *self, const char *name);
void ts_edit_rename_variable (TsEdit *self, const char *name, const char *new_name);

typedef struct
{
  guint node;
  guint option;
} TsLink;

/* The options (TsLink) of other nodes that lead to this one, in the order of the file. */
GArray *ts_edit_find_links (TsStory *story, const char *id);

/* wanted, or if that is taken, the first of "wanted 2", "wanted 3"… that is free. */
char *ts_edit_find_free_id (const TsStory *story, const char *wanted);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TsEdit, ts_edit_clear)
