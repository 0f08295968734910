#include "settlement/stock.h"

#include <string.h>

#define MAX_AMOUNT 1000000000

static const struct
{
  const char *name;
  gint64 copper;
} coins[] = { { "cp", 1 }, { "sp", 10 }, { "gp", 100 }, { "ep", 50 }, { "pp", 1000 } };

/* "4 sp", "1,200 GP" or "2 gp 5 sp". */
static gint64
read_price (const char *p)
{
  gint64 total = 0;

  do
    {
      gint64 amount = 0, worth = 0;
      const char *start = p;

      for (; (g_ascii_isdigit (*p) || (*p == ',' && strspn (p + 1, "0123456789") == 3)) &&
             amount < MAX_AMOUNT;
           p++)
        amount = *p == ',' ? amount : amount * 10 + (*p - '0');
      if (p == start)
        return -1;
      p += strspn (p, " ");
      for (gsize i = 0; i < G_N_ELEMENTS (coins); i++)
        if (g_ascii_strncasecmp (p, coins[i].name, 2) == 0)
          worth = coins[i].copper;
      if (!worth)
        return -1;
      total += amount * worth;
      p += 2 + strspn (p + 2, " ,.");
    }
  while (*p && total < G_MAXINT32 * (gint64) 1000);
  return *p ? -1 : total;
}

static void
ware_clear (TsWare *ware)
{
  g_free (ware->item);
  g_free (ware->price);
}

GArray *
ts_stock_parse (const char *text)
{
  GArray *wares = TS_ARRAY_NEW (TsWare, ware_clear);
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);

  for (GStrv line = lines; *line; line++)
    {
      char *colon = strrchr (*line, ':');
      const char *price = colon ? g_strstrip (colon + 1) : "";

      if (colon)
        *colon = '\0';
      if (*g_strstrip (*line))
        TS_APPEND (wares, TsWare, g_strdup (*line), g_strdup (price), read_price (price));
    }
  return wares;
}

GArray *
ts_place_list_wares (const TsPlace *self, const TsSettlement *town)
{
  g_autofree char *text = ts_settlement_dup_text (town, TS_PART_STOCK, self->id);

  return ts_stock_parse (text);
}

char *
ts_price_to_string (gint64 copper)
{
  guint coin = copper < 15 && copper != 10                   ? 0
               : copper < 250 && (copper + 5) / 10 % 10 != 0 ? 1
                                                             : 2;
  gint64 amount = MAX ((copper + coins[coin].copper / 2) / coins[coin].copper, 1);
  gint64 step = 1;

  while (amount / step >= 25)
    step *= step == 1 ? 5 : step % 10 ? 2 : 10;
  return g_strdup_printf ("%" G_GINT64_FORMAT " %s", (amount + step / 2) / step * step,
                          coins[coin].name);
}
