/* The words that a settlement is written from: lists of lines, and the trades that an entry may be.
 * docs/words.md describes the files. One lexicon has the words of one tone and one culture, and
 * leads to the others. Each is filled once, then shared and never changed. */
#pragma once

#include "base/shorthand.h"
#include "settlement/people/person.h"
#include "settlement/site.h"
#include "settlement/size.h"

typedef struct _TsLexicon TsLexicon;

typedef enum
{
  TS_TONE_WRY,
  TS_TONE_PLAIN,
  TS_TONE_GRIM,
} TsTone;

#define TS_N_TONES 3

extern const char *const ts_tone_names[];

/* Translated. */
const char *ts_tone_get_label (TsTone tone);

/* The culture of the lists that name none. */
#define TS_DEFAULT_CULTURE "shire"

/* The trade of a place that is burnt, ruined or abandoned, whatever else its entry says it was. */
#define TS_RUIN_TRADE "ruin"

typedef struct
{
  const char *key; /* in small letters, and interned */
  char *about;     /* may be NULL */
} TsCulture;

/* What a line's brackets may say of it, besides terrains and sizes. */
typedef enum
{
  TS_LINE_SEEN = 1 << 0, /* a trait that anybody could see */
  TS_LINE_HE = 1 << 1,
  TS_LINE_SHE = 1 << 2,
  TS_LINE_YOUNG = 1 << 3,
  TS_LINE_OLD = 1 << 4,
  TS_LINE_WALLED = 1 << 5, /* it speaks of the town's wall or gates */
  TS_LINE_OFTEN = 1 << 6,  /* its parts make it differ each time, so it is never used up */
} TsLineMark;

/* By the number of the bit. */
extern const char *const ts_line_mark_names[];

typedef struct
{
  char *text;
  guint32 pattern; /* a hash of the text, never 0 */
  guint16 unfit;   /* a bit for each terrain and land that it is not for */
  guint8 sizes;    /* a bit for each TsSize that it is for */
  guint8 marks;    /* TsLineMark */
  guint8 tie;      /* TsTieKind: what it makes the other person to the first */
} TsWordLine;

typedef struct
{
  char *key;
  char *noun;
  GStrv roles;
  GStrv words;     /* that mark an entry as this trade, each as from ts_lexicon_simplify() */
  char *essential; /* the entry that Add Essentials gives it, or NULL */
  char *serves;    /* the key of an essential trade that it stands in for, or NULL */
  TsSite site;
  TsBuildingLook look;
  gboolean is_secret;
  gboolean has_gossip;
  gboolean has_fire;
  gboolean is_office; /* its keeper holds a post, and cannot sell it */
} TsTrade;

/* Fills a lexicon with the words for its tone and culture. Any thread may call it. */
typedef void (*TsLexiconFill) (TsLexicon *empty, gpointer data);

/* Wry, and of the default culture. fill may be NULL. */
TsLexicon *ts_lexicon_new (TsLexiconFill fill, gpointer data, GDestroyNotify free_data);
TS_DECLARE_REF_FUNCS (TsLexicon, ts_lexicon)

/* The same files read for another tone and culture, when first asked for. It lives as long as self.
 * A culture that they do not have gives the default one's words. */
TsLexicon *ts_lexicon_get_voice (TsLexicon *self, TsTone tone, const char *culture);
gboolean ts_lexicon_has_same_files (const TsLexicon *self, const TsLexicon *other);
TsTone ts_lexicon_get_tone (const TsLexicon *self);
const char *ts_lexicon_get_culture (const TsLexicon *self);

/* TsCulture: all that the files have, the default first. */
const GArray *ts_lexicon_get_cultures (const TsLexicon *self);

/* By its name in any letter case, or NULL. */
const TsCulture *ts_lexicon_find_culture (const TsLexicon *self, const char *name);

/* The culture to fill in, made if need be. */
TsCulture *ts_lexicon_open_culture (TsLexicon *self, const char *name);

/* The list (TsWordLine) to add lines to, made if need be. It takes over each line's text. */
GArray *ts_lexicon_open_list (TsLexicon *self, const char *name);

/* Remembers a line's marks and tie, for texts that know only its pattern. */
void ts_lexicon_note_marks (TsLexicon *self, const TsWordLine *line);

/* A line with only those two members, which are 0 for a pattern that is unknown. */
TsWordLine ts_lexicon_find_marks (const TsLexicon *self, guint32 pattern);

/* The trade to fill in, made if need be. */
TsTrade *ts_lexicon_open_trade (TsLexicon *self, const char *key);

/* " thieve guild " for "Thieves’ Guilds": singular words in lower case, each between spaces. */
char *ts_lexicon_simplify (const char *text);

/* TsWordLine. NULL if there is no such list. */
const GArray *ts_lexicon_get_list (const TsLexicon *self, const char *name);

/* TsTrade, in the order of the files. */
const GPtrArray *ts_lexicon_get_trades (const TsLexicon *self);
const TsTrade *ts_lexicon_get_trade (const TsLexicon *self, const char *key);

/* The trade that a table's entry most likely is, or NULL. */
const TsTrade *ts_lexicon_guess_trade (const TsLexicon *self, const char *entry);

/* The same for where it stands and how it looks: "Burnt Farm" was built as a farm. */
const TsTrade *ts_lexicon_guess_building (const TsLexicon *self, const char *entry);
