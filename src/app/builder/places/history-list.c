#include "app/builder/places/history-list.h"

#include <glib/gi18n.h>

#include "app/builder/places/event-row.h"
#include "app/builder/places/rows.h"
#include "app/widgets/template.h"
#include "base/words.h"

struct _TsHistoryList
{
  GtkBox parent_instance;

  TsSettlementView *view;

  GtkEditable *search;
  GtkWidget *empty;
  GtkListBox *list;
};

TS_DEFINE_TEMPLATE_TYPE (TsHistoryList, ts_history_list, GTK_TYPE_BOX)

static gboolean
has_words (const TsSettlement *town, const TsEvent *event, GStrv words)
{
  g_autofree char *text = *words ? ts_settlement_dup_text (town, TS_PART_EVENT, event->id) : NULL;
  g_autofree char *plain = text ? ts_words_unaccent (text) : NULL;

  while (plain && *words && strstr (plain, *words))
    words++;
  return !*words;
}

static void
refresh (TsHistoryList *self)
{
  const TsSettlement *town = ts_settlement_view_get_settlement (self->view);
  g_autofree char *query = ts_words_unaccent (gtk_editable_get_text (self->search));
  g_auto (GStrv) words = g_strsplit_set (query, " '’", -1);
  guint n_shown = 0;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  for (guint i = 0; i < town->history->len; i++)
    {
      const TsEvent *event = ts_settlement_get_event (town, i);
      gpointer row =
          ts_rows_get (self->list, i, TS_TYPE_EVENT_ROW, (TsThing){ TS_KIND_EVENT, event->id });
      gboolean is_shown =
          ts_settlement_view_shows_event (self->view, event) && has_words (town, event, words);

      ts_event_row_show (row, town, event);
      ts_rows_set_heading (row,
                           ts_event_get_date (event) > ts_settlement_get_date (town)
                               ? _ ("To Come")
                               : ts_size_get_label (ts_settlement_find_era (town, event->year)));
      gtk_widget_set_visible (row, is_shown);
      n_shown += is_shown;
    }
  ts_rows_finish (self->list, town->history->len, ts_settlement_view_get_thing (self->view));
  gtk_list_box_invalidate_headers (self->list);
  gtk_widget_set_visible (self->empty, *query && n_shown == 0);
}

static void
on_search_activate (TsHistoryList *self)
{
  ts_rows_activate_first (self->list);
}

void
ts_history_list_start_search (TsHistoryList *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->search));
  gtk_editable_select_region (self->search, 0, -1);
}

void
ts_history_list_clear_search (TsHistoryList *self)
{
  gtk_editable_set_text (self->search, "");
}

GtkWidget *
ts_history_list_new (TsSettlementView *view)
{
  TsHistoryList *self = g_object_new (TS_TYPE_HISTORY_LIST, NULL);

  self->view = g_object_ref (view);
  ts_rows_attach (self->list);
  ts_rows_use_headings (self->list);
  ts_signal_connect (view, "changed", refresh, self);
  g_signal_connect_after (self, "map", G_CALLBACK (refresh), NULL);
  return GTK_WIDGET (self);
}

TS_DEFINE_FINALIZE (TsHistoryList, ts_history_list, view, g_object_unref)

static void
ts_history_list_class_init (TsHistoryListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ts_history_list_finalize;
  TS_TEMPLATE_SET (klass, "builder/places/history-list.ui");
  TS_TEMPLATE_CHILDREN (klass, TsHistoryList, search, empty, list);
  TS_TEMPLATE_CALLBACKS (klass, refresh, on_search_activate, ts_history_list_clear_search);
}
