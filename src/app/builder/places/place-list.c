#include "app/builder/places/place-list.h"

#include <glib/gi18n.h>

#include "app/builder/people/people-finder.h"
#include "app/builder/places/place-row.h"
#include "app/builder/places/rows.h"
#include "app/widgets/template.h"
#include "settlement/search.h"

struct _TsPlaceList
{
  GtkBox parent_instance;

  TsSettlementView *view;

  GtkEditable *search;
  GtkLabel *empty;
  GtkListBox *list;
  GtkBox *results;
  TsPeopleFinder *finder; /* NULL until a search first finds no place */
};

G_DEFINE_FINAL_TYPE (TsPlaceList, ts_place_list, GTK_TYPE_BOX)

static void
find_people (TsPlaceList *self, const char *query)
{
  if (*query && !self->finder)
    {
      self->finder = g_object_new (TS_TYPE_PEOPLE_FINDER, NULL);
      gtk_box_append (self->results, GTK_WIDGET (self->finder));
    }
  if (self->finder)
    ts_people_finder_show (self->finder, ts_settlement_view_get_settlement (self->view), query,
                           TRUE);
}

static void
refresh (TsPlaceList *self)
{
  const TsSettlement *settlement = ts_settlement_view_get_settlement (self->view);
  const char *query = gtk_editable_get_text (self->search);
  const char *lack = *query ? _ ("No place matches this search") : _ ("No places yet");
  g_autoptr (TsQuery) wanted = ts_query_new (settlement->lexicon, query);
  g_autoptr (GPtrArray) places = ts_settlement_list_places (settlement);

  for (guint i = 0; i < settlement->places->len; i++)
    {
      const TsPlace *place = places->pdata[i];
      gpointer row =
          ts_rows_get (self->list, i, TS_TYPE_PLACE_ROW, (TsThing){ TS_KIND_PLACE, place->id });
      gboolean is_shown = ts_settlement_view_shows_place (self->view, place) &&
                          (!*query || ts_query_matches_place (wanted, settlement, place));

      ts_place_row_show (row, settlement, place);
      gtk_widget_set_visible (row, is_shown);
      if (is_shown)
        lack = NULL;
    }
  ts_rows_finish (self->list, settlement->places->len, ts_settlement_view_get_thing (self->view));
  ts_rows_set_text (self->empty, lack);
  gtk_widget_set_visible (GTK_WIDGET (self->list), !lack);
  find_people (self, lack ? query : "");
}

static void
on_search_activate (TsPlaceList *self)
{
  if (!ts_rows_activate_first (self->list) && self->finder)
    ts_people_finder_activate_first (self->finder);
}

void
ts_place_list_start_search (TsPlaceList *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->search));
  gtk_editable_select_region (self->search, 0, -1);
}

void
ts_place_list_clear_search (TsPlaceList *self)
{
  gtk_editable_set_text (self->search, "");
}

void
ts_place_list_set_view (TsPlaceList *self, TsSettlementView *view)
{
  self->view = g_object_ref (view);
  ts_signal_connect (view, "changed", refresh, self);
  refresh (self);
}

TS_DEFINE_FINALIZE (TsPlaceList, ts_place_list, view, g_object_unref)

static void
ts_place_list_class_init (TsPlaceListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ts_place_list_finalize;
  TS_TEMPLATE_SET (klass, "builder/places/place-list.ui");
  TS_TEMPLATE_CHILDREN (klass, TsPlaceList, search, empty, list, results);
  TS_TEMPLATE_CALLBACKS (klass, refresh, on_search_activate, ts_place_list_clear_search);
}

static void
ts_place_list_init (TsPlaceList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ts_rows_attach (self->list);
}
