/* Picks a line from one of the lexicon's lists and fills it in, remembering which it has used. */
#pragma once

#include "base/random.h"
#include "settlement/settlement.h"

typedef struct
{
  TsSettlement *town;
  TsRandom random;
  GHashTable *patterns; /* of the lines in use */
  GHashTable *taken;    /* names and their words, in lower case */
  guint budget;         /* of steps for the line in hand, since lists may refer to themselves */
} TsWriter;

/* What a line may refer to. One that needs a place which is NULL is passed over. */
typedef struct
{
  TsSize size;
  const TsPlace *place;
  const TsPlace *other;
  gboolean may_repeat; /* a line that is in use, if no other will do */
} TsSetting;

/* before is optional: the settlement that town was made from, whose words are not used again. */
void ts_writer_init (TsWriter *self, TsSettlement *town, const TsSettlement *before,
                     TsRandom random);
void ts_writer_clear (TsWriter *self);

/* Sets the text, from the list named "first second"; either may be NULL. */
gboolean ts_writer_write (TsWriter *self, const char *first, const char *second,
                          const TsSetting *setting, TsText *text);

/* Claims a name as it reads, and each of its words. Returns FALSE if it was taken. */
gboolean ts_writer_claim (TsWriter *self, const char *source);

gboolean ts_writer_chance (TsWriter *self, guint percent);

/* At random, one of the places for which fits() holds, or NULL. */
const TsPlace *ts_writer_pick_place (TsWriter *self,
                                     gboolean (*fits) (const TsPlace *, gconstpointer),
                                     gconstpointer data);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TsWriter, ts_writer_clear)
