/* What a place has for sale, and what it asks. */
#include "settlement/mentions.h"
#include "settlement/prose/fill.h"
#include "settlement/stock.h"

#define N_STAPLES 3

/* In hundredths. Rents rise with the size of a town, and prices with them. */
static const guint price_levels[TS_N_SIZES] = { 80, 85, 95, 100, 110, 120, 135, 150 };
static const guint n_extras[TS_N_SIZES] = { 2, 2, 3, 4, 4, 5, 6, 7 };

static gboolean
append_ware (TsWriter *writer, TsPlace *place, const TsWordLine *line, guint level, GString *stock)
{
  TsText text = { 0 };
  g_autoptr (GArray) wares = NULL;
  g_autofree char *price = NULL;
  const TsWare *ware;

  if (!ts_writer_write_line (writer, line, &(TsSetting){ writer->town->size, place }, &text))
    return FALSE;

  /* The last colon of a source may be that of a mention. */
  ts_text_spell_out (&text, writer->town, NULL, (TsThing){ 0 });
  wares = ts_stock_parse (text.source ? text.source : "");
  ware = wares->len > 0 ? &g_array_index (wares, TsWare, 0) : NULL;
  g_string_append (stock, stock->len > 0 ? "\n" : "");
  if (ware && ware->copper > 0)
    {
      price = ts_price_to_string ((ware->copper * level + 5000) / 10000);
      g_string_append_printf (stock, "%s: %s", ware->item, price);
    }
  else if (ware)
    g_string_append (stock, text.source);
  place->stock.unfit |= text.unfit;
  ts_text_clear (&text);
  return TRUE;
}

void
ts_prose_stock_place (TsWriter *writer, TsPlace *place)
{
  const TsSettlement *town = writer->town;
  g_autofree char *name = NULL;
  g_autoptr (GString) stock = NULL;
  g_autofree guint *order = NULL;
  const GArray *list;
  guint level, count = 0;

  if (!ts_text_is_blank (&place->stock))
    return;
  name = g_strconcat (place->trade, " stock", NULL);
  list = ts_lexicon_get_list (town->lexicon, name);
  if (!list)
    return;

  stock = g_string_new (NULL);
  order = g_new (guint, list->len);
  level = price_levels[town->size] * ts_writer_between (writer, 90, 115);
  for (guint i = 0; i < list->len; i++)
    order[i] = i;
  for (guint i = 0; i < list->len && count < N_STAPLES + n_extras[town->size]; i++)
    {
      guint pick = count < N_STAPLES ? i : ts_writer_between (writer, i, list->len - 1);
      guint index = order[pick];

      order[pick] = order[i];
      count += append_ware (writer, place, &g_array_index (list, TsWordLine, index), level, stock);
    }
  ts_text_set_source (&place->stock, stock->str);
}
