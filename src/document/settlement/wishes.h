/* What a game master asks for in a roll, beyond its size. Immutable once it is shared. */
#pragma once

#include "settlement/rolling.h"

typedef struct
{
  char *name;            /* NULL to roll it */
  GStrv places;          /* as ts_settlement_add_custom() takes them */
  GStrv people;          /* as ts_settlement_add_person() does */
  TsCharacter character; /* its culture is interned */
  gboolean has_terrain;
  TsTerrain terrain;
  GPtrArray *unlike; /* TsSettlement */
} TsWishes;

/* From what was typed: places and people have a line each. The caller may set the rest. */
TsWishes *ts_wishes_parse (const char *name, const char *places, const char *people);
TS_DECLARE_REF_FUNCS (TsWishes, ts_wishes)

gboolean ts_wishes_are_empty (const TsWishes *self);

/* "Mudwell · The Gilded Eel · Aldric Voss". */
char *ts_wishes_describe (const TsWishes *self);

/* Always gives a settlement. A wish that cannot be granted is left out, and the first such sets the
 * error. self may be NULL. */
TsSettlement *ts_wishes_roll (const TsWishes *self, TsTableSet *tables, TsLexicon *lexicon,
                              TsSize size, guint64 seed, GError **error);
