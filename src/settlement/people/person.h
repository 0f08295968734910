/* The notable people of a settlement, their ties and their factions. Everybody else is in
 * census.h. */
#pragma once

#include "settlement/text.h"

#define TS_ADULT_AGE 16
#define TS_MAX_AGE 10000

/* It decides nothing but a given name, and whom the dice are likelier to pair. */
typedef enum
{
  TS_GENDER_EITHER,
  TS_GENDER_HE,
  TS_GENDER_SHE,
} TsGender;

extern const char *const ts_gender_names[];

/* Months since the start of year 0, which is the year before the founding. */
typedef int TsDate;

#define TS_DATE(year, month) ((TsDate) (year) *12 + (TsDate) (month) -1)

typedef enum
{
  TS_PRESENCE_HERE,
  TS_PRESENCE_DEAD,
  TS_PRESENCE_LEFT, /* alive, but elsewhere */
} TsPresence;

extern const char *const ts_presence_names[];

typedef struct
{
  guint id; /* from 1, and never used again within a settlement */
  gboolean is_locked;
  gboolean is_secret;
  TsText name, role, trait, look, wants, notes;
  TsGender gender;
  gboolean has_age; /* until then, prose/fill.h will draw one */
  gboolean is_age_typed;
  TsDate born;
  TsPresence presence;
  TsDate until;        /* when they died or left */
  guint place;         /* where they work, or 0. The place says who keeps it */
  guint faction;       /* or 0 */
  guint lot;           /* their house, from 1, once there is a plan */
  gboolean is_head;    /* the household of that house is their family, also after their death */
  gboolean is_visitor; /* lives in no house, and is not of the population */
  gboolean is_child;   /* their words are a child's, and are written again when they come of age */
  guint32 resident;    /* whom of the census they were before they were made a notable, or 0 */
  gboolean is_discovered; /* the players have met them, or heard of them */
} TsPerson;

/* What one person is to another. */
typedef enum
{
  TS_TIE_NONE,
  TS_TIE_SPOUSE,
  TS_TIE_SIBLING,
  TS_TIE_KIN,
  TS_TIE_LOVER,
  TS_TIE_FRIEND,
  TS_TIE_PARTNER,
  TS_TIE_RIVAL,
  TS_TIE_ENEMY,
  TS_TIE_ENTANGLED, /* in the same hook, which says no more than that */

  /* In pairs. A TsTie holds the first of a pair. */
  TS_TIE_PARENT,
  TS_TIE_CHILD,
  TS_TIE_BELOVED,
  TS_TIE_ADMIRER,
  TS_TIE_CREDITOR,
  TS_TIE_DEBTOR,
  TS_TIE_MASTER,
  TS_TIE_APPRENTICE,
  TS_TIE_BLACKMAILER,
  TS_TIE_VICTIM,
} TsTieKind;

#define TS_N_TIE_KINDS (TS_TIE_VICTIM + 1)

extern const char *const ts_tie_kind_names[];

/* Two people have at most one. */
typedef struct
{
  guint id;
  gboolean is_locked;
  gboolean is_secret;
  TsText text; /* names both, and is shown under each */
  guint from, to;
  TsTieKind kind;     /* what to is to from */
  guint place;        /* whose hook or reason it follows from, and goes with; or 0 */
  guint32 pattern;    /* of that text */
  gboolean is_chosen; /* the user made it, though its words may be rolled */
} TsTie;

#define TS_MAX_STRENGTH 9

typedef struct
{
  guint id;
  gboolean is_locked;
  gboolean is_secret;
  TsText name, aim;
  guint leader;   /* one of its members, or 0 if it has none */
  guint opponent; /* the faction that wants the opposite, or 0 */
  guint strength; /* from 1 to TS_MAX_STRENGTH */
} TsFaction;

gboolean ts_person_is_here (const TsPerson *self);

/* In whole years, at this date or at their death. */
guint ts_person_get_age (const TsPerson *self, TsDate today);

/* Whether the user wrote any of their texts, or their age. */
gboolean ts_person_is_edited (const TsPerson *self);

TsTieKind ts_tie_kind_reverse (TsTieKind kind);
gboolean ts_tie_kind_is_family (TsTieKind kind);

/* Translated: "Creditor". */
const char *ts_tie_kind_get_label (TsTieKind kind);

/* Whether the user made, wrote or locked it, so that nothing may change it unasked. */
gboolean ts_tie_is_fixed (const TsTie *self);

/* The person at the other end, or 0 if the tie is not this person's. */
guint ts_tie_get_other (const TsTie *self, guint person);

/* What the person at the other end is to this one. */
TsTieKind ts_tie_get_kind (const TsTie *self, guint person);

/* So that other is this to person. */
void ts_tie_set_kind (TsTie *self, guint person, guint other, TsTieKind kind);
