/* The notation in which a text refers to the town or a thing in it, so that a rename reaches it:
 * "{Place:3} owes {first:7} money". A plain opening brace is written twice.
 * docs/settlement-format.md lists the forms. */
#pragma once

#include "settlement/settlement.h"

typedef enum
{
  TS_MENTION_TOWN,
  TS_MENTION_PLACE,
  TS_MENTION_POSSESSIVE, /* "the Three Keys’" */
  TS_MENTION_BARE,       /* the name without its "The" */
  TS_MENTION_PERSON,
  TS_MENTION_FIRST,
  TS_MENTION_LAST,
  TS_MENTION_TRADE, /* of a place */
  TS_MENTION_A_TRADE,
  TS_MENTION_FACTION,
  TS_MENTION_NEIGHBOUR,
  TS_MENTION_STREET,
  TS_MENTION_SITE, /* shows nothing: the rest says where a place stands, and id is its pattern */
} TsMentionKind;

typedef struct
{
  TsMentionKind kind;
  guint id;
  gboolean is_capital; /* begins a sentence */
  const char *start;   /* in the source */
  const char *end;
} TsMention;

/* for (TsMention m = { .end = source }; ts_mention_next (&m);). The source may be NULL. */
gboolean ts_mention_next (TsMention *self);

/* What it speaks of. */
TsThing ts_mention_get_thing (const TsMention *self);
gboolean ts_mention_is_of (const TsMention *self, TsThing thing);

void ts_mention_append_source (const TsMention *self, GString *source);
void ts_mention_append_text (const TsMention *self, const TsSettlement *town, GString *text);

/* Never NULL. */
char *ts_mentions_render (const TsSettlement *town, const char *source);
gboolean ts_mentions_include (const char *source, TsThing thing);

/* The id of the first person, other than this one, whom a source mentions; or 0. */
guint ts_mentions_find_person (const char *source, guint but);

/* Appends plain text to a source. A length of -1 measures it. */
void ts_mentions_append_plain (GString *source, const char *text, gssize length);

/* Turns the mentions that are picked, or without picks all, into the words that they now stand for.
 */
typedef gboolean (*TsMentionFunc) (const TsMention *mention, TsThing thing);
void ts_text_spell_out (TsText *text, const TsSettlement *town, TsMentionFunc picks, TsThing thing);

/* The TS_MENTION_SITE of a source, if it has one. */
gboolean ts_mentions_find_site (const char *source, TsMention *site);

/* Cuts off the sentence that says where a place stands. */
void ts_text_drop_site (TsText *text);
