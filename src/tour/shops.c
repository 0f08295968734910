#include "tour/shops.h"

#include "settlement/stock.h"

#define MAX_WARES 3

/* Dearer goods are not for a traveller, and every digit of the purse costs the checker time. */
#define MAX_COPPER 500

static int
compare_offers (gconstpointer a, gconstpointer b)
{
  return (int) ((const TsOffer *) a)->copper - (int) ((const TsOffer *) b)->copper;
}

GArray *
ts_shop_list_wares (TsPassages *out, const TsPlace *place)
{
  GArray *offers = g_array_new (FALSE, FALSE, sizeof (TsOffer));
  g_autoptr (GArray) wares = place ? ts_place_list_wares (place, out->town) : ts_stock_parse ("");

  for (TS_EACH (const TsWare, ware, wares))
    if (ware->copper > 0 && ware->copper <= MAX_COPPER)
      {
        TsOffer offer = { ts_passages_printf (out, "%s", ware->item),
                          ts_passages_printf (out, "%s", ware->price), (guint) ware->copper };

        g_array_append_val (offers, offer);
      }
  g_array_sort (offers, compare_offers);
  return g_array_set_size (offers, MIN (offers->len, MAX_WARES));
}

/* Somebody who keeps no shop sells from the larder. */
static GArray *
list_sellers_wares (TsPassages *out, const TsPlace *place)
{
  static const TsOffer larder[] = { { "A loaf", "2 cp", 2 }, { "A cheese", "6 cp", 6 } };
  GArray *offers = ts_shop_list_wares (out, place);

  return offers->len > 0 ? offers : g_array_append_vals (offers, larder, G_N_ELEMENTS (larder));
}

TsPurse
ts_purse_fit (TsPassages *out, const TsPlace *seller)
{
  g_autoptr (GArray) offers = list_sellers_wares (out, seller);
  guint cheapest = g_array_index (offers, TsOffer, 0).copper;
  guint fee = cheapest < 10 ? 5 : cheapest < 100 ? 20 : 100;

  return (TsPurse){ MAX (g_array_index (offers, TsOffer, offers->len - 1).copper, cheapest + fee),
                    fee };
}

static void
offer_ware (TsPassages *out, const TsOffer *offer, const char *also)
{
  ts_passages_offer (out,
                     ts_passages_printf (out, "Pay %s: %s", ts_passages_escape (out, offer->price),
                                         ts_passages_escape (out, offer->item)),
                     .condition = ts_passages_printf (out, "purse >= %u", offer->copper),
                     .locked = "You have too little",
                     .set = ts_passages_printf (out, "purse -= %u; bought += %s%s", offer->copper,
                                                ts_passages_quote (out, offer->item), also),
                     .reply = ts_passages_pick (out, "mystery bought"));
}

void
ts_shop_offer (TsPassages *out, const TsPlace *place, const TsPurse *purse)
{
  g_autoptr (GArray) offers = ts_shop_list_wares (out, place);

  /* Trifles would leave the purse at any sum at all, and make a check three times as long. */
  for (TS_EACH (const TsOffer, offer, offers))
    if (offer->copper <= purse->start && offer->copper * 4 >= purse->start)
      offer_ware (out, offer, "");
}

void
ts_shop_offer_as_seller (TsPassages *out, const TsPlace *place, const TsPurse *purse)
{
  g_autoptr (GArray) offers = list_sellers_wares (out, place);
  guint wage = MAX (purse->fee, g_array_index (offers, TsOffer, 0).copper);

  for (TS_EACH (const TsOffer, offer, offers))
    offer_ware (out, offer, "; customer = true");
  ts_passages_offer (out,
                     ts_passages_printf (out, "Work for %s (2 hours)",
                                         ts_passages_keep (out, ts_price_to_string (wage))),
                     .condition = ts_passages_printf (out, "purse < %u", wage),
                     .set = ts_passages_printf (out, "hours -= 2; purse += %u", wage),
                     .reply = ts_passages_pick (out, "mystery work"));
}
