/* What players ask at the table, and what the game master types in answer. */
#include "app/builder/places/event-row.h"
#include "formats/settlement/export/phrases.h"
#include "settlement/map/streets.h"
#include "settlement/stock.h"
#include "ui/builder/canvas.h"

static guint
add_place (TsBuilderWindow *window, const char *text)
{
  ACT (window, "win.add-place", "s", text);
  return current (window)->last_id;
}

static void
test_prices (void)
{
  TsBuilderWindow *window = show_town (TS_SIZE_VILLAGE);
  guint id = add_place (window, "Blacksmith");
  const TsPlace *place = ts_settlement_find_place (current (window), id);
  g_autoptr (GArray) wares = ts_place_list_wares (place, current (window));
  g_autofree char *address = ts_place_dup_address (place, current (window));

  g_assert_cmpuint (wares->len, >, 0);
  for (TS_EACH (const TsWare, ware, wares))
    g_assert_true (ts_test_shows (window, ware->item) && ts_test_shows (window, ware->price));
  g_assert_true (ts_test_shows (details_of (window), address));

  ts_test_press (window, "Edit the Goods and Prices");
  type_into (window, "A line for each, such as “Rope: 1 sp”", "Anvil: 9 gp\nGossip");
  ts_test_press (window, "Edit the Goods and Prices");
  g_assert_nonnull (ts_test_find (window, GTK_TYPE_LABEL, "9 gp"));
  ts_test_press (window, "Reroll the Goods and Prices");
  g_assert_null (ts_test_find (window, GTK_TYPE_LABEL, "Gossip"));
  close_unsaved (window);
}

static void
test_tavern (void)
{
  TsBuilderWindow *window = show_town (TS_SIZE_SMALL_TOWN);
  guint id = add_place (window, "Tavern: The Gilded Eel");
  g_autofree char *company = ts_test_shown_text (ts_test_find_id (window, "company"));
  g_autoptr (GPtrArray) rumours =
      ts_test_find_all (ts_test_find_id (window, "rumours"), TS_TYPE_LINK_ROW);
  gboolean was_true = ts_test_shows (rumours->pdata[0], "True: ");

  ts_test_press (window, "Another Night");
  g_assert_false (ts_test_shows (window, company));

  gtk_widget_activate (rumours->pdata[0]);
  type_into (window, "What Is Said", "The well is deep.");
  ACT (window, "win.rumour-true", NULL);
  follow_link (window, "The Gilded Eel");
  g_assert_cmpuint (ts_settlement_view_get_place (view_of (window)), ==, id);
  follow_link (window, was_true ? "✗ False: The well is deep." : "✓ True: The well is deep.");
  ts_test_press (window, "Reroll This Rumour");
  g_assert_false (ts_test_shows (window, "The well is deep."));
  g_assert_cmpuint (ts_settlement_view_get_id (view_of (window), TS_KIND_RUMOUR), !=, 0);
  close_unsaved (window);
}

static void
test_houses (void)
{
  TsBuilderWindow *window = show_town (TS_SIZE_VILLAGE);
  TsTownCanvas *canvas = settle (window);
  TsSettlementView *view = view_of (window);
  TsVec at;
  guint lot = find_house (canvas, 0, &at)->lot;
  g_autofree char *address = ts_settlement_dup_address (current (window), lot);
  g_autofree char *tooltip = ts_town_canvas_describe_spot (
      canvas, ts_town_canvas_find_spot (canvas, ts_view_to_page (&canvas->camera, at)));
  TsCensus *census = ts_settlement_view_get_census (view);
  const GArray *household;

  g_assert_cmpstr (tooltip, ==, address);
  click_map (canvas, at);
  g_assert_true (ts_test_shows (details_of (window), address));
  g_assert_true (ts_settlement_view_get_census (view) == census);
  household = ts_census_list (census, lot);
  for (TS_EACH (const TsResident, resident, household))
    g_assert_true (ts_test_shows (details_of (window), resident->given));

  ts_test_press (window, "Make a Notable");
  g_assert_cmpuint (ts_settlement_view_get_id (view, TS_KIND_PERSON), ==,
                    current (window)->last_person_id);
  g_assert_cmpuint (ts_town_canvas_find_marked_roof (canvas)->lot, ==, lot);
  follow_link (window, address);
  ts_settlement_view_set_era (view, TS_SIZE_HAMLET);
  g_assert_true (ts_test_shows (window, "households are today’s"));
  ts_settlement_view_set_era (view, TS_SIZE_VILLAGE);

  press_key (settle (window), GDK_KEY_h);
  lot = ts_settlement_view_get_house (view);
  press_key_with (canvas, GDK_KEY_Page_Down, GDK_SHIFT_MASK);
  g_assert_cmpuint (ts_settlement_view_get_house (view), !=, lot);
  press_key_with (canvas, GDK_KEY_Page_Up, GDK_SHIFT_MASK);
  g_assert_cmpuint (ts_settlement_view_get_house (view), ==, lot);
  close_unsaved (window);
}

static void
test_other_roofs_and_streets (void)
{
  TsBuilderWindow *window = show_town (TS_SIZE_METROPOLIS);
  TsTownCanvas *canvas = settle (window);
  const TsEraMap *map = canvas->image->map;
  guint street = 0;

  for (TS_EACH (const TsFeature, roof, map->features[TS_FEATURE_BUILDING]))
    if (!roof->lot && !roof->place &&
        ts_settlement_view_get_house (view_of (window)) != TS_NO_DWELLING)
      click_map (canvas, ts_outline_get_centre (ts_era_map_get_points (map, roof), roof->n_points));
  g_assert_true (ts_test_shows (window, "Not a dwelling"));

  for (TS_EACH (const TsFeature, road, map->features[TS_FEATURE_ROAD]))
    if (road->street && !street)
      {
        click_map (canvas, ts_vec_mix (ts_era_map_get_points (map, road)[0],
                                       ts_era_map_get_points (map, road)[1], 0.5));
        street = ts_settlement_view_get_id (view_of (window), TS_KIND_STREET);
      }
  type_into (window, "Name", "Xylophone Row");
  ACT (window, "win.focus-town", NULL);
  g_assert_cmpstr (
      ((TsStreet *) ts_settlement_find (current (window), (TsThing){ TS_KIND_STREET, street }))
          ->name.source,
      ==, "Xylophone Row");
  close_unsaved (window);
}

static void
test_roads (void)
{
  TsBuilderWindow *window = show_town (TS_SIZE_VILLAGE);
  const TsNeighbour *neighbour = &g_array_index (current (window)->neighbours, TsNeighbour, 0);
  g_autofree char *about = ts_neighbour_describe (neighbour);
  g_autofree char *home = ts_settlement_dup_text (current (window), TS_PART_TOWN_NAME, 0);

  g_assert_true (
      shows_part (window, details_of (window), TS_PART_PERSON_NAME, current (window)->ruler));
  follow_link (window, about);
  type_into (window, "Name", "Mudwell");
  ts_test_press (window, "Roll This Neighbour");
  wait_for_plan (window);
  g_assert_cmpstr (current (window)->name.source, ==, "Mudwell");
  g_assert_nonnull (ts_test_find (window, TS_TYPE_LINK_ROW, home));

  ACT (window, "win.undo", NULL);
  show_as_text (window, TRUE);
  g_assert_true (ts_test_shows (window, "Road to Mudwell: "));
  show_as_text (window, FALSE);
  close_unsaved (window);
}

static void
test_events (void)
{
  TsBuilderWindow *window = show_town (TS_SIZE_HAMLET);
  g_autoptr (GPtrArray) rows = NULL;

  ACT (window, "win.page", "s", "history");
  g_assert_nonnull (ts_test_find (window, GTK_TYPE_BUTTON, "Let Time Pass…"));
  ts_test_press (window, "Add an Event");
  type_into (window, "What Happened", "The comet returns.");
  type_into (window, "Year", "9000");
  ACT (window, "win.month", "u", 3);
  ts_test_press (window, "Secret");
  g_assert_true (ts_test_shows (window, "still to come") && ts_test_shows (window, "To Come"));

  search_for (window, "history", "COMET returns");
  rows = ts_test_find_all (window, TS_TYPE_EVENT_ROW);
  g_assert_cmpuint (rows->len, ==, 1);
  g_assert_true (ts_test_shows (rows->pdata[0], "March"));
  g_assert_nonnull (ts_test_find (rows->pdata[0], GTK_TYPE_IMAGE, "Secret"));
  close_unsaved (window);
}

static void
set_lines (gpointer dialog, guint index, const char *text)
{
  g_autoptr (GPtrArray) views = ts_test_find_all (dialog, GTK_TYPE_TEXT_VIEW);

  gtk_text_buffer_set_text (gtk_text_view_get_buffer (views->pdata[index]), text, -1);
}

static void
test_roll_with (void)
{
  TsBuilderWindow *window = show_town (TS_SIZE_HAMLET);
  gpointer dialog;

  ACT (window, "win.roll-with", NULL);
  dialog = wait_for_dialog ("Places of Your Own");
  gtk_editable_set_text (ts_test_find_id (dialog, "name"), " Mudwell ");
  set_lines (dialog, 0, "Tavern: The Gilded Eel\n\n");
  set_lines (dialog, 1, "Aldric Voss, spymaster\nAldric Voss");
  ts_test_press (dialog, "Roll");
  g_assert_nonnull (ts_test_find_id (dialog, "error"));
  g_assert_cmpuint (current (window)->seed, ==, 7);
  set_lines (dialog, 1, "Aldric Voss, spymaster");
  answer ("Roll");

  ACT (window, "win.size", "u", TS_SIZE_THORP);
  g_assert_cmpstr (current (window)->name.source, ==, "Mudwell");
  g_assert_cmpstr (
      ts_settlement_find_place (current (window), current (window)->last_id)->name.source, ==,
      "The Gilded Eel");
  g_assert_cmpstr (
      ts_settlement_find_person (current (window), current (window)->last_person_id)->name.source,
      ==, "Aldric Voss");
  g_assert_true (ts_test_shows (window, "Every roll has: Mudwell · Tavern: The Gilded Eel"));

  ts_test_press (window, "Roll Without These");
  ts_test_press (window, "Roll");
  g_assert_false (ts_test_shows (window, "Every roll has") ||
                  ts_test_shows (window, "The Gilded Eel"));
  ts_test_close_window (window);
}

static void
test_typed_words_survive (void)
{
  TsBuilderWindow *window = show_town (TS_SIZE_VILLAGE);

  select_thing (window, TS_KIND_PLACE, 1);
  type_into (window, "Owner", "Will Cooper");
  type_into (window, "Notes", "Ask about the ferry.");
  select_thing (window, TS_KIND_PLACE, 2);
  type_into (window, "Notes", "Will the party come back?");
  type_into (window, "Hook", "Will Cooper has the key.");
  ts_test_press (window, "Lock");

  select_thing (window, TS_KIND_PLACE, 1);
  ts_test_press (window, "Reroll This Place");
  g_assert_true (ts_test_shows (window, "Your words moved to the settlement’s notes"));
  ts_test_press (window, "Reroll Unlocked");
  select_thing (window, TS_KIND_PLACE, 2);
  g_assert_true (ts_test_shows (details_of (window), "Will the party come back?"));
  g_assert_true (ts_test_shows (details_of (window), "Will Cooper has the key."));
  ACT (window, "win.edit-town", NULL);
  g_assert_true (ts_test_shows (details_of (window), "Ask about the ferry."));
  close_unsaved (window);
}

int
main (int argc, char **argv)
{
  g_autoptr (GtkApplication) application = ts_test_init_application (&argc, &argv);

  g_test_add_func ("/builder/prices", test_prices);
  g_test_add_func ("/builder/tavern", test_tavern);
  g_test_add_func ("/builder/houses", test_houses);
  g_test_add_func ("/builder/other-roofs-and-streets", test_other_roofs_and_streets);
  g_test_add_func ("/builder/roads", test_roads);
  g_test_add_func ("/builder/events", test_events);
  g_test_add_func ("/builder/roll-with", test_roll_with);
  g_test_add_func ("/builder/typed-words-survive", test_typed_words_survive);
  return g_test_run ();
}
