/* The kinds of thing that may happen as time passes. To add one, give it a row in kinds.c and a
 * list in data/words/wry-news.txt. */
#pragma once

#include "settlement/settlement.h"

/* What was already true. It decides whom a happening may befall, and is told as its cause. */
typedef enum
{
  TS_GROUND_HOOK,    /* a place, its keeper, and whoever else its hook names */
  TS_GROUND_TIE,     /* two people */
  TS_GROUND_WANT,    /* a person, and whoever their want names */
  TS_GROUND_AGE,     /* a person */
  TS_GROUND_SINGLE,  /* a person who is unmarried, and any other */
  TS_GROUND_STREET,  /* two who live in one street */
  TS_GROUND_TRADE,   /* a place and its keeper */
  TS_GROUND_FACTION, /* it, its opponent and their leaders */
  TS_GROUND_RUIN,    /* a house that has burnt */
  TS_GROUND_LOSS,    /* the third person has died or left */
  TS_GROUND_LACK,    /* nobody has one of the needed roles */
} TsGround;

/* Whom and what a happening befalls. Any id may be 0. */
typedef struct
{
  guint people[3];
  guint place;
  guint factions[2];
  guint neighbour;
  guint street;
  guint lot;
  guint buyer;   /* who would take a place that is sold, or 0 for somebody new */
  guint founded; /* the id of the first faction that it founds, once it has happened */
  guint32 luck;
} TsParties;

typedef enum
{
  TS_HAPPENING_SETTLES = 1 << 0, /* the hook, want or tie that it follows from is over */
  TS_HAPPENING_SECRET = 1 << 1,
  TS_HAPPENING_SEEN = 1 << 2,        /* its words betray nothing of a secret tie */
  TS_HAPPENING_TOLD_AFTER = 1 << 3,  /* its words speak of what it brings about */
  TS_HAPPENING_TELLS_POSTS = 1 << 4, /* its own words say who takes over */
  TS_HAPPENING_SPARES = 1 << 5,      /* its effect changes no person, so they may be fixed */
  TS_HAPPENING_TELLS_AIMS = 1 << 6,  /* its words end with what its factions want */
} TsHappeningFlags;

/* Out of this, for a kind that comes when it is due. */
#define TS_CERTAIN 100000

typedef struct
{
  const char *list; /* its words are in "news LIST" */
  TsGround ground;
  TsTieKind tie; /* for that ground: what the second person is to the first */

  /* Its share of the news. With 0 it is not drawn, but tried on everybody each month. */
  guint share;

  TsTieKind becomes; /* what the second person is to the first afterwards */
  TsHappeningFlags flags;

  /* 0 if it cannot befall these. Otherwise out of 100, or with no share out of TS_CERTAIN. What
   * only makes it unlikely gives at least 1, so that dropping one proposal spares the others. */
  guint (*odds) (const TsSettlement *town, const TsParties *parties);

  /* What else it changes. It may name further parties, for words that are told after. */
  void (*effect) (TsSettlement *town, TsParties *parties);

  const char *cause; /* "cause CAUSE", if not the list of its ground */
} TsHappeningKind;

extern const TsHappeningKind ts_happening_kinds[];
extern const guint ts_n_happening_kinds;

/* Whether it leaves the settlement as it was. */
gboolean ts_happening_kind_is_quiet (const TsHappeningKind *self);

/* Its odds, or 0 if its ground does not hold or it would change what is locked or typed. */
guint ts_happening_kind_get_odds (const TsHappeningKind *self, const TsSettlement *town,
                                  const TsParties *parties);

/* The hook, tie, want or aim that it follows from; or NULL. */
const TsText *ts_happening_kind_find_ground (const TsHappeningKind *self, const TsSettlement *town,
                                             const TsParties *parties);

gboolean ts_happening_kind_is_secret (const TsHappeningKind *self, const TsSettlement *town,
                                      const TsParties *parties);
