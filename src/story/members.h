/* Reads the kinds of member that passages and choices share. For node.c and option.c. */
#pragma once

#include "story/node.h"

typedef struct
{
  const TsStory *story;
  TsSpot spot;
  TsNode *node;
  char **fault;      /* of the node or the option that is being read: keeps the first */
  guint32 *likeness; /* gets each assignment added to it; may be NULL */
} TsNodeReader;

void ts_members_fail (const TsNodeReader *self, gsize offset, TsProblemCode code,
                      const char *message);

/* Each takes NULL for the member. */
TsMarkup ts_members_read_line (const TsNodeReader *self, const TsJsonSpan *member);
TsMarkup ts_members_read_paragraphs (const TsNodeReader *self, const TsJsonSpan *member);
TsExpr *ts_members_read_condition (const TsNodeReader *self, const TsJsonSpan *member);
TsAssignment *ts_members_read_set (const TsNodeReader *self, const TsJsonSpan *member);

/* An id, or from format 2 on, branches. */
TsBranches ts_members_read_branches (const TsNodeReader *self, const TsJsonSpan *member);
void ts_branches_clear (TsBranches *self);

guint32 ts_likeness_add (guint32 likeness, const char *text);

/* option.c. member is an object or an array. */
void ts_members_read_options (const TsNodeReader *self, const TsJsonSpan *member);
void ts_option_clear (TsOption *self);
