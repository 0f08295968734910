/* The names that an author may be in the middle of typing. */
#pragma once

#include "story/edit/slips.h"

typedef struct
{
  char *name;
  char *text;       /* to put in its place, with any quotation marks and brackets that it needs */
  const char *kind; /* translated */
} TsProposal;

typedef struct
{
  TsSyntax syntax;
  gboolean has_links; /* [[ starts a link in this text */
  gboolean is_asked;  /* so names are wanted even where none has been begun */
  GPtrArray *items;   /* the story's, kept while one is being typed since finding them is slow */

  gsize start, end;  /* the bytes that a proposal replaces */
  GArray *proposals; /* TsProposal, the likeliest first */
} TsCompletion;

/* Fills in the last three members, for the cursor at this byte. */
void ts_completion_update (TsCompletion *self, TsStory *story, const char *text, gsize cursor);
void ts_completion_clear (TsCompletion *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TsCompletion, ts_completion_clear)
