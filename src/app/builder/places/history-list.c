#include "app/builder/places/history-list.h"

#include "app/builder/places/event-row.h"
#include "app/builder/places/rows.h"
#include "app/widgets/template.h"

struct _TsHistoryList
{
  GtkBox parent_instance;

  GtkListBox *list;
};

G_DEFINE_FINAL_TYPE (TsHistoryList, ts_history_list, GTK_TYPE_BOX)

static void
set_heading (GtkListBoxRow *row, const char *text)
{
  if (!text)
    {
      gtk_list_box_row_set_header (row, NULL);
      return;
    }
  if (!gtk_list_box_row_get_header (row))
    gtk_list_box_row_set_header (
        row, g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "css-classes",
                           (const char *[]){ "era-heading", "caption-heading", "dim-label", NULL },
                           NULL));
  ts_rows_set_text (GTK_LABEL (gtk_list_box_row_get_header (row)), text);
}

static void
update_heading (GtkListBoxRow *row, GtkListBoxRow *before, gpointer data)
{
  const char *era = g_object_get_data (G_OBJECT (row), "era");

  set_heading (row, before && g_object_get_data (G_OBJECT (before), "era") == era ? NULL : era);
}

void
ts_history_list_show (TsHistoryList *self, TsSettlementView *view)
{
  const TsSettlement *settlement = ts_settlement_view_get_settlement (view);

  for (guint i = 0; i < settlement->history->len; i++)
    {
      const TsEvent *event = ts_settlement_get_event (settlement, i);
      gpointer row = ts_rows_get (self->list, i, TS_TYPE_EVENT_ROW, event->id);

      ts_event_row_show (row, settlement, event);
      g_object_set_data (
          row, "era",
          (gpointer) ts_size_get_label (ts_settlement_find_era (settlement, event->year)));
      gtk_widget_set_visible (row, ts_settlement_view_shows_event (view, event));
    }
  ts_rows_finish (self->list, settlement->history->len, ts_settlement_view_get_event (view));
  gtk_list_box_invalidate_headers (self->list);
}

static void
ts_history_list_class_init (TsHistoryListClass *klass)
{
  TS_TEMPLATE_SET (klass, "builder/places/history-list.ui");
  TS_TEMPLATE_CHILDREN (klass, TsHistoryList, list);
}

static void
ts_history_list_init (TsHistoryList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ts_rows_attach (self->list, "win.select-event");
  gtk_list_box_set_header_func (self->list, update_heading, NULL, NULL);
}
