/* Reads the members of a story, a passage or a choice, and reports what is wrong with them. */
#pragma once

#include "json/scan.h"

/* Where in a story the reading is, so that each problem can name it. */
typedef struct
{
  TsSource *source;
  TsProblems *problems; /* may be NULL */
  const char *node;
  const char *option;
  guint format; /* the story's, where keys are matched */
} TsSpot;

typedef struct
{
  const char *key;
  const char *mistaken_for; /* other words that people use for it, with a space round each */
  guint format;             /* the first version of the format that has it, if not all do */
} TsKey;

/* Sets found[i] to the member that is fields[i], or to NULL if that is absent or null. Reports
 * unknown and repeated keys. */
void ts_fields_match (const TsSpot *spot, const TsJsonSpan *object, const TsKey *fields,
                      gsize n_fields, const TsJsonSpan **found);

/* Each gives NULL for a NULL member, and reports a member of the wrong kind. */
char *ts_fields_dup_text (const TsSpot *spot, const TsJsonSpan *member);
char *ts_fields_dup_id (const TsSpot *spot, const TsJsonSpan *member);
char *ts_fields_dup_condition (const TsSpot *spot, const TsJsonSpan *member);
char *ts_fields_dup_paragraphs (const TsSpot *spot, const TsJsonSpan *member);

/* FALSE for a NULL member. */
gboolean ts_fields_get_flag (const TsSpot *spot, const TsJsonSpan *member);

/* Where in the source the byte at this offset of a member's text or paragraphs is written. */
gsize ts_fields_locate (const TsSpot *spot, const TsJsonSpan *member, gsize offset);

char *ts_fields_dup_name (const TsSpot *spot, const TsJsonSpan *member);

/* Returns the problem, if it was kept. */
TsProblem *ts_spot_report (const TsSpot *spot, gsize offset, TsProblemCode code, const char *format,
                           ...) G_GNUC_PRINTF (4, 5);
void ts_spot_report_duplicate (const TsSpot *spot, const TsJsonSpan *later, gsize earlier);
void ts_spot_report_excess (const TsSpot *spot, gsize offset); /* a number out of range */

/* An id, key or label cut to a length that suits a message. */
char *ts_quote (const char *text);
