/* The player's purse, and what it can be spent on. */
#pragma once

#include "tour/passages.h"

/* Its texts are plain, and belong to the passages. */
typedef struct
{
  const char *item;
  const char *price;
  guint copper;
} TsOffer;

/* In copper. */
typedef struct
{
  guint start;
  guint fee; /* what a witness asks, and what a spell of work earns */
} TsPurse;

/* TsOffer: the few cheapest goods of a place, which may be NULL, the cheapest first. */
GArray *ts_shop_list_wares (TsPassages *out, const TsPlace *place);

/* Enough for the seller's cheapest ware and the fee, and too little for all that is on sale. */
TsPurse ts_purse_fit (TsPassages *out, const TsPlace *seller);

/* Markup that shows what is left. */
#define TS_PURSE_MARKUP                                                                            \
  "Purse:{when(purse >= 100, ' ' + (purse / 100) + ' gp', '')}"                                    \
  "{when(purse / 10 % 10 > 0, ' ' + purse / 10 % 10 + ' sp', '')}"                                 \
  "{when(purse % 10 > 0 or purse == 0, ' ' + purse % 10 + ' cp', '')}"

/* Choices for the open passage. The seller always has goods, and work for those who overspend. */
void ts_shop_offer (TsPassages *out, const TsPlace *place, const TsPurse *purse);
void ts_shop_offer_as_seller (TsPassages *out, const TsPlace *place, const TsPurse *purse);
