/* What a game master can type into a settlement, read and written as text. */
#pragma once

#include "settlement/settlement.h"

/* Besides each TsPart. */
enum
{
  TS_TYPED_POPULATION = -1,
  TS_TYPED_YEAR = -2, /* with an event's id */
  TS_TYPED_AGE = -3,  /* with a person's */
};

typedef struct
{
  int part; /* a TsPart, or one of the above */
  guint id;
} TsTyped;

gboolean ts_typed_is_one_line (TsTyped self);
char *ts_typed_dup_text (TsTyped self, const TsSettlement *settlement);
TsSettlement *ts_typed_apply (TsTyped self, const TsSettlement *settlement, const char *text,
                              GError **error);

/* A whole number as people write it: "1450", " 1,450". */
gboolean ts_typed_parse_number (const char *text, guint64 max, guint64 *number, GError **error);

/* Die faces (guint), with spaces, commas or semicolons between them. */
GArray *ts_typed_parse_faces (const char *text, GError **error);
