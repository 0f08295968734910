/* What a place sells. Its stock is a text like any other, with a line for each item:
 * "Horseshoes, four: 4 sp". */
#pragma once

#include "settlement/settlement.h"

typedef struct
{
  char *item;
  char *price;   /* as written; empty if the line has none */
  gint64 copper; /* -1 if the price is in no coins that we know */
} TsWare;

/* TsWare, one for each line that holds something. */
GArray *ts_stock_parse (const char *text);
GArray *ts_place_list_wares (const TsPlace *self, const TsSettlement *town);

/* A price that is round, and in one coin: "4 sp". */
char *ts_price_to_string (gint64 copper);
