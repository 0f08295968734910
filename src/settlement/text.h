/* Words that may mention the town and what is in it. mentions.h has the notation. */
#pragma once

#include <glib.h>

typedef struct
{
  char *source;     /* a GRefString; NULL is empty */
  guint32 pattern;  /* which line of the lexicon it came from, so that none is used twice */
  guint16 unfit;    /* a bit for each terrain and land on which it would be untrue */
  guint8 is_edited; /* the user's own, and so never written over unasked */
  guint8 is_loose;  /* true of whichever other place it mentions */
  guint8 is_seen;   /* of a trait: the players could see it for themselves */
  guint8 is_tied;   /* the tie that it implies has been made */
} TsText;

void ts_text_set_source (TsText *self, const char *source);

/* Plain words, which mention nothing, as the user's own. */
void ts_text_set_typed (TsText *self, const char *words);
void ts_text_clear (TsText *self);

/* Empty, and not because the user emptied it: prose/fill.h will write it. */
gboolean ts_text_is_blank (const TsText *self);
