/* Picks a line from one of the lexicon's lists and fills it in, remembering which it has used. */
#pragma once

#include "base/random.h"
#include "settlement/settlement.h"

typedef struct _TsWriter
{
  TsSettlement *town;
  TsRandom random;
  GHashTable *patterns; /* of the lines in use, here or in a settlement that it should be unlike */
  GHashTable *taken;    /* names and their words, in lower case */
  gboolean has_others;  /* some of those lines are in use only elsewhere */
  guint budget;         /* of steps for the line in hand, since lists may refer to themselves */
} TsWriter;

/* What a line may refer to. One that needs something which is not given is passed over. */
typedef struct
{
  TsSize size;
  const TsPlace *place;
  const TsPlace *other;
  gboolean may_repeat; /* a line that is in use, if no other will do */

  /* Ids: for {person}, {other person} and {third person}. The first two are the keepers of the
   * places unless given. A line that is marked for an age or a gender must suit the first. */
  guint people[3];
  guint factions[2];
  guint neighbour;
  guint street;
  gboolean may_borrow; /* a line that only another settlement has, if no other will do */
  gboolean keeps_case; /* it is no sentence, and gets no capital */
} TsSetting;

/* before is optional: the settlement that town was made from, whose words are not used again. */
void ts_writer_init (TsWriter *self, TsSettlement *town, const TsSettlement *before,
                     TsRandom random);

/* Keeps off the lines and names of another settlement, while others are left. */
void ts_writer_avoid (TsWriter *self, const TsSettlement *other);
void ts_writer_clear (TsWriter *self);

/* Sets the text, from the list named "first second"; either may be NULL. */
gboolean ts_writer_write (TsWriter *self, const char *first, const char *second,
                          const TsSetting *setting, TsText *text);

/* The same with fair draws, which take no heed of what is in use: for lists of many names. */
gboolean ts_writer_draw (TsWriter *self, const char *first, const char *second,
                         const TsSetting *setting, TsText *text);

/* The same from one line, if it fits, whether or not it is in use. */
gboolean ts_writer_write_line (TsWriter *self, const TsWordLine *phrase, const TsSetting *setting,
                               TsText *text);

/* Claims a name as it reads, and each of its words. Returns FALSE if it was taken. */
gboolean ts_writer_claim (TsWriter *self, const char *source);

/* Whether a name, or a word of one, has been claimed. */
gboolean ts_writer_is_taken (const TsWriter *self, const char *word);

gboolean ts_writer_chance (TsWriter *self, guint percent);

/* At random, one of the places for which fits() holds, or NULL. */
const TsPlace *ts_writer_pick_place (TsWriter *self,
                                     gboolean (*fits) (const TsPlace *, gconstpointer),
                                     gconstpointer data);

/* The same for the adults who are here, and no secret. Returns an id, or 0. fits may be NULL. */
guint ts_writer_pick_person (TsWriter *self,
                             gboolean (*fits) (const TsSettlement *, const TsPerson *, guint),
                             guint data);

guint ts_writer_between (TsWriter *self, guint min, guint max);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TsWriter, ts_writer_clear)
