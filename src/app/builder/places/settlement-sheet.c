#include "app/builder/places/settlement-sheet.h"

#include <glib/gi18n.h>

#include "app/builder/places/add-popover.h"
#include "app/builder/places/place-card.h"
#include "app/builder/places/rows.h"
#include "app/widgets/template.h"
#include "formats/settlement/export/phrases.h"

struct _TsSettlementSheet
{
  AdwBin parent_instance;

  guint64 seed; /* of the town on show */

  GtkScrolledWindow *scroller;
  GtkLabel *founding;
  GtkLabel *facts;
  GtkLabel *notes;
  GtkWidget *lack;
  GtkLabel *missing;
  GtkListBox *cards;
  GtkLabel *source;
};

G_DEFINE_FINAL_TYPE (TsSettlementSheet, ts_settlement_sheet, ADW_TYPE_BIN)

static guint
find_founding (const TsSettlement *settlement)
{
  for (TS_EACH (const TsEvent, event, settlement->history))
    if (event->kind == TS_EVENT_FOUNDING)
      return event->id;
  return 0;
}

/* The date, the ruler, the factions and the roads, a line each. */
static char *
describe_facts (const TsSettlement *town)
{
  const TsPerson *ruler = ts_settlement_find_person (town, town->ruler);
  g_autofree char *date = ts_settlement_describe_date (town);
  GString *text = g_string_new (NULL);

  g_string_append_printf (text, _ ("Today: %s"), date);
  if (ruler)
    {
      g_autofree char *name = ts_settlement_dup_text (town, TS_PART_PERSON_NAME, ruler->id);
      g_autofree char *about = ts_person_describe (ruler, town);

      g_string_append_printf (g_string_append_c (text, '\n'), _ ("Ruler: %s, %s"), name, about);
    }
  for (TS_EACH (const TsFaction, faction, town->factions))
    {
      g_autofree char *name = ts_settlement_dup_text (town, TS_PART_FACTION_NAME, faction->id);

      g_string_append_printf (g_string_append_c (text, '\n'), _ ("Faction: %s (%s)"), name,
                              ts_faction_describe_strength (faction));
    }
  for (TS_EACH (const TsNeighbour, neighbour, town->neighbours))
    {
      g_autofree char *name = ts_settlement_dup_text (town, TS_PART_NEIGHBOUR_NAME, neighbour->id);
      g_autofree char *about = ts_neighbour_describe (neighbour);

      g_string_append_printf (g_string_append_c (text, '\n'), _ ("Road to %s: %s"), name, about);
    }
  return g_string_free (text, FALSE);
}

static void
show_town (TsSettlementSheet *self, const TsSettlement *settlement, TsSize era)
{
  gboolean is_today = era == settlement->size;
  g_autofree char *facts = is_today ? describe_facts (settlement) : NULL;
  g_autofree char *missing =
      is_today && !settlement->is_for_players ? ts_describe_missing_essentials (settlement) : NULL;
  g_autofree char *source =
      settlement->is_for_players ? NULL : ts_settlement_describe_source (settlement);

  ts_rows_set_part (self->founding, settlement, TS_PART_EVENT, find_founding (settlement));
  ts_rows_set_text (self->facts, facts);
  ts_rows_set_part (self->notes, settlement, TS_PART_TOWN_NOTES, 0);
  ts_rows_set_text (self->missing, missing);
  gtk_widget_set_visible (self->lack, missing != NULL);
  ts_rows_set_text (self->source, source);
}

void
ts_settlement_sheet_show (TsSettlementSheet *self, TsSettlementView *view)
{
  const TsSettlement *settlement = ts_settlement_view_get_settlement (view);
  g_autoptr (GPtrArray) places = ts_settlement_list_places (settlement);

  if (self->seed != settlement->seed)
    gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
  self->seed = settlement->seed;

  show_town (self, settlement, ts_settlement_view_get_era (view));
  for (guint i = 0; i < settlement->places->len; i++)
    {
      const TsPlace *place = places->pdata[i];
      gpointer card =
          ts_rows_get (self->cards, i, TS_TYPE_PLACE_CARD, (TsThing){ TS_KIND_PLACE, place->id });

      ts_place_card_show (card, settlement, place, ts_settlement_view_get_era (view));
      gtk_widget_set_visible (card, ts_settlement_view_shows_place (view, place));
    }
  ts_rows_finish (self->cards, settlement->places->len, ts_settlement_view_get_thing (view));
}

void
ts_settlement_sheet_focus (TsSettlementSheet *self)
{
  GtkListBoxRow *card = gtk_list_box_get_selected_row (self->cards);

  if (card)
    gtk_widget_grab_focus (GTK_WIDGET (card));
  else
    gtk_widget_child_focus (GTK_WIDGET (self), GTK_DIR_TAB_FORWARD);
}

static void
ts_settlement_sheet_class_init (TsSettlementSheetClass *klass)
{
  TS_TEMPLATE_SET (klass, "builder/places/settlement-sheet.ui");
  TS_TEMPLATE_CHILDREN (klass, TsSettlementSheet, scroller, founding, facts, notes, lack, missing,
                        cards, source);
}

static void
ts_settlement_sheet_init (TsSettlementSheet *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ts_rows_attach (self->cards);
}
