#include "app/builder/places/offer-list.h"

#include <glib/gi18n.h>

#include "app/builder/places/rows.h"
#include "app/widgets/access.h"
#include "app/widgets/template.h"
#include "base/words.h"
#include "settlement/adding.h"

#define TS_TYPE_OFFER_ITEM (ts_offer_item_get_type ())
G_DECLARE_FINAL_TYPE (TsOfferItem, ts_offer_item, TS, OFFER_ITEM, GObject)

struct _TsOfferItem
{
  GObject parent_instance;

  char *entry;         /* a GRefString */
  const char *heading; /* on the first of each table */
  gboolean included;
  GtkCheckButton *check; /* weak: where it was last shown */
};

TS_DEFINE_PLAIN_TYPE (TsOfferItem, ts_offer_item, G_TYPE_OBJECT)

static void
ts_offer_item_finalize (GObject *object)
{
  g_clear_weak_pointer (&TS_OFFER_ITEM (object)->check);
  g_ref_string_release (TS_OFFER_ITEM (object)->entry);
  G_OBJECT_CLASS (ts_offer_item_parent_class)->finalize (object);
}

static void
ts_offer_item_class_init (TsOfferItemClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ts_offer_item_finalize;
}

struct _TsOfferList
{
  GtkBox parent_instance;

  GListStore *items;
  GtkWidget *hint;
  GtkWidget *scroller;
  TsTableSet *tables; /* with size, what the items were made from */
  TsSize size;
};

TS_DEFINE_TEMPLATE_TYPE (TsOfferList, ts_offer_list, GTK_TYPE_BOX)

static void
request (GtkWidget *widget, const TsOfferItem *item, gboolean included)
{
  if (item && item->included != included)
    gtk_widget_activate_action (widget, "win.include", "(sb)", item->entry, included);
}

static void
on_toggled (GtkCheckButton *check, GtkListItem *row)
{
  request (GTK_WIDGET (check), gtk_list_item_get_item (row), gtk_check_button_get_active (check));
}

static void
on_setup (GtkListItemFactory *factory, GtkListItem *row)
{
  g_autoptr (GtkBuilder) builder = ts_ui_load ("builder/places/offer-row.ui");

  g_signal_connect_object (ts_ui_get (builder, "check"), "toggled", G_CALLBACK (on_toggled), row,
                           0);
  gtk_list_item_set_child (row, ts_ui_get (builder, "row"));
}

static void
on_bind (GtkListItemFactory *factory, GtkListItem *row)
{
  TsOfferItem *item = gtk_list_item_get_item (row);
  GtkWidget *heading = gtk_widget_get_first_child (gtk_list_item_get_child (row));
  GtkCheckButton *check = GTK_CHECK_BUTTON (gtk_widget_get_next_sibling (heading));
  g_autofree char *entry = ts_words_shorten (item->entry, TS_MAX_SHOWN_ENTRY);

  gtk_label_set_text (GTK_LABEL (heading), item->heading ? item->heading : "");
  gtk_widget_set_visible (heading, item->heading != NULL);
  gtk_label_set_text (GTK_LABEL (gtk_check_button_get_child (check)), entry);
  ts_access_set_name (check, entry);
  ts_access_name_row (gtk_list_item_get_child (row));
  gtk_check_button_set_active (check, item->included);
  g_set_weak_pointer (&item->check, check);
}

static void
on_unbind (GtkListItemFactory *factory, GtkListItem *row)
{
  TsOfferItem *item = gtk_list_item_get_item (row);

  if (item)
    g_clear_weak_pointer (&item->check);
}

static void
on_activate (TsOfferList *self, guint position)
{
  g_autoptr (TsOfferItem) item = g_list_model_get_item (G_LIST_MODEL (self->items), position);

  request (GTK_WIDGET (self), item, !item->included);
}

static void
make_items (GPtrArray *items, const GArray *offers, TsOrigin origin)
{
  for (guint i = 0; i < offers->len; i++)
    {
      const TsEntryOffer *offer = &g_array_index (offers, TsEntryOffer, i);
      TsOfferItem *item;

      if (offer->origin != origin)
        continue;

      item = g_object_new (TS_TYPE_OFFER_ITEM, NULL);
      item->entry = g_ref_string_acquire ((char *) offer->entry);
      if (i == 0 || offer[-1].table != offer->table)
        item->heading =
            origin == TS_ORIGIN_LANDMARK ? _ ("Landmarks") : ts_size_get_label (offer->table);
      g_ptr_array_add (items, item);
    }
}

static gboolean
shows_same (GListStore *store, guint position, const TsOfferItem *other)
{
  g_autoptr (TsOfferItem) item = g_list_model_get_item (G_LIST_MODEL (store), position);

  return g_str_equal (item->entry, other->entry) && g_strcmp0 (item->heading, other->heading) == 0;
}

/* GTK builds up to 200 rows anew for the items it is given, which an edit of one should not cost.
 */
static void
replace_changed (GListStore *store, GPtrArray *items)
{
  guint old_end = g_list_model_get_n_items (G_LIST_MODEL (store));
  guint new_end = items->len;
  guint start = 0;

  while (start < MIN (old_end, new_end) && shows_same (store, start, items->pdata[start]))
    start++;
  while (start < MIN (old_end, new_end) &&
         shows_same (store, old_end - 1, items->pdata[new_end - 1]))
    {
      old_end--;
      new_end--;
    }
  g_list_store_splice (store, start, old_end - start, start < new_end ? items->pdata + start : NULL,
                       new_end - start);
}

static void
refill (TsOfferList *self, TsSettlement *settlement)
{
  g_autoptr (GArray) offers = ts_settlement_list_offers (settlement);
  g_autoptr (GPtrArray) items = g_ptr_array_new_with_free_func (g_object_unref);

  /* Another size's list starts at its top. */
  if (self->size != settlement->size)
    g_list_store_remove_all (self->items);
  g_clear_pointer (&self->tables, ts_table_set_unref);
  self->tables = ts_table_set_ref (settlement->tables);
  self->size = settlement->size;

  make_items (items, offers, TS_ORIGIN_LANDMARK);
  make_items (items, offers, TS_ORIGIN_INCLUDED);
  replace_changed (self->items, items);
  gtk_widget_set_visible (self->hint, items->len == 0);
  gtk_widget_set_visible (self->scroller, items->len > 0);
}

/* The items stay while the offers do, which keeps the focus and the scroll position. */
void
ts_offer_list_show (TsOfferList *self, TsSettlement *settlement)
{
  if (self->tables != settlement->tables || self->size != settlement->size)
    refill (self, settlement);

  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (self->items)); i++)
    {
      g_autoptr (TsOfferItem) item = g_list_model_get_item (G_LIST_MODEL (self->items), i);

      item->included = ts_settlement_find_included (settlement, item->entry) != NULL;
      if (item->check)
        gtk_check_button_set_active (item->check, item->included);
    }
}

TS_DEFINE_FINALIZE (TsOfferList, ts_offer_list, tables, ts_table_set_unref)

static void
ts_offer_list_class_init (TsOfferListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ts_offer_list_finalize;
  TS_TEMPLATE_USES (TS_TYPE_OFFER_ITEM);
  TS_TEMPLATE_SET (klass, "builder/places/offer-list.ui");
  TS_TEMPLATE_CHILDREN (klass, TsOfferList, items, hint, scroller);
  TS_TEMPLATE_CALLBACKS (klass, on_setup, on_bind, on_unbind, on_activate);
}
