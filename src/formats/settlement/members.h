/* Takes the members of a .settlement file, and remembers the first that is missing or wrong, to
 * name it in the message. After one, the rest return harmless values. */
#pragma once

#include "formats/settlement/limit.h"
#include "settlement/settlement.h"
#include "json/read.h"
#include "json/write.h"

/* A name may be longer than one that is typed, since the lists of words can make it. */
#define TS_MAX_NAME_BYTES 12000

/* Start one as { TRUE }. */
typedef struct
{
  gboolean sound;
  const char *fault;
  char *limit; /* what to say instead, if that member is only too large */
} TsMembers;

void ts_members_expect (TsMembers *self, gboolean holds, const char *member);
void ts_members_expect_at_most (TsMembers *self, gint64 amount, gint64 max, TsMeasure measure,
                                const char *member);

/* Here max follows from the rest of the file, so a number above it is wrong, not too large. */
gint64 ts_members_take_int (TsMembers *self, JsonNode *object, const char *name, gint64 min,
                            gint64 max);

gint64 ts_members_take_amount (TsMembers *self, JsonNode *node, const char *name, gint64 min,
                               gint64 limit);
guint ts_members_take_count (TsMembers *self, JsonNode *object, const char *name,
                             gboolean is_optional);
guint ts_members_take_optional_int (TsMembers *self, JsonNode *object, const char *name, guint max);
gboolean ts_members_take_flag (TsMembers *self, JsonNode *object, const char *name);
char *ts_members_take_string (TsMembers *self, JsonNode *object, const char *name);
char *ts_members_take_line (TsMembers *self, JsonNode *object, const char *name);
guint ts_members_take_name (TsMembers *self, JsonNode *object, const char *name,
                            const char *const *names);
TsSize ts_members_take_size (TsMembers *self, JsonNode *object, const char *name, TsSize max);
GPtrArray *ts_members_take_items (TsMembers *self, JsonNode *object, const char *name, guint min,
                                  guint max, TsMeasure measure);
void ts_members_take_text (TsMembers *self, JsonNode *object, const char *name, TsText *text);

/* A name is repeated wherever it is mentioned, so a long one could fill the memory. */
void ts_members_check_name (TsMembers *self, const char *name, const TsText *text);
void ts_members_take_name_text (TsMembers *self, JsonNode *object, const char *name, TsText *text);

/* The other way. Each leaves out what is false or blank. */
void ts_members_put_flag (JsonBuilder *builder, const char *name, gboolean value);
void ts_members_put_text (JsonBuilder *builder, const char *name, const TsText *text);
