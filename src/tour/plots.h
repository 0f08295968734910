/* The kinds of mystery: what can be found out, from whom, and what must be known first. */
#pragma once

#include "tour/cast.h"

typedef enum
{
  TS_PRICE_NONE,
  TS_PRICE_CUSTOM, /* the seller talks only to somebody who has bought something */
  TS_PRICE_FEE,
} TsPrice;

/* One thing to do. Notes are named by a word. Where a step is for several suspects, the name of
 * its note ends in that of the role: "story-culprit". */
typedef struct
{
  const char *note;  /* what it adds to the notebook */
  guint roles;       /* a bit for each TsRole at whose door it is offered. 0 ends a list */
  const char *label; /* with slots. NULL if it is a confrontation */
  const char *words; /* its reply is from the list "mystery PLOT WORDS" */
  const char *needs; /* a note, or NULL. In a confrontation, the evidence that is shown */
  TsPrice price;
  gboolean is_long;     /* takes two hours */
  const char *evidence; /* what its note is called, if it can be put to a suspect */
  const char *works_if; /* a note without which it comes to nothing, and can be tried again */
  const char *until;    /* a note that makes it pointless */
  gboolean tells_secret;
  TsRole about; /* who fills the slots <named> and <spot> */
} TsStep;

typedef struct
{
  const char *name;
  guint hours;
  const char *proof; /* the note that an accusation needs, besides "lie" */
  const TsStep *steps;
} TsMystery;

#define TS_N_MYSTERIES 4

extern const TsMystery ts_mysteries[TS_N_MYSTERIES];
