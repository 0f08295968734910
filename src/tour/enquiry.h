/* A plot played by a cast: its questions and confrontations, the notebook, and the accusation. */
#pragma once

#include "tour/plots.h"
#include "tour/shops.h"

typedef struct
{
  TsPassages *out;
  const TsMystery *plot;
  TsCast cast;
  TsPurse purse;
  const char *tales[TS_MAX_ACTORS]; /* markup: the falsehood that each suspect may be told */
  const char *deed;                 /* markup: what has happened */
  const char *brief;                /* markup: the suspects and their motives */
  const char *notebook;             /* markup: grows as steps are offered */
} TsEnquiry;

TsEnquiry ts_enquiry_begin (TsPassages *out);

/* Makes this actor the one of the slots <who>, <first> and <tale>. */
void ts_enquiry_turn_to (TsEnquiry *self, TsRole role);

/* A line of the plot's own list of this name. */
const char *ts_enquiry_pick (const TsEnquiry *self, const char *words);

/* Choices for the open passage: all that can be found out at this actor's door. */
void ts_enquiry_offer (TsEnquiry *self, TsRole role);

/* The passage "accuse", and the endings. */
void ts_enquiry_write_accusation (TsEnquiry *self);

/* The story's members but for its passages, which must have been written. */
void ts_enquiry_put_rules (const TsEnquiry *self, JsonBuilder *json);
