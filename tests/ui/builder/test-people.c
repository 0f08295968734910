/* The People page, the forms of people, ties and factions, and the drawing of relations. */
#include "app/builder/forms/choice-field.h"
#include "app/builder/people/person-row.h"
#include "app/builder/people/relations-view.h"
#include "ui/builder/canvas.h"

static TsPerson *
selected_person (TsBuilderWindow *window)
{
  TsPerson *person = ts_settlement_find_person (
      current (window), ts_settlement_view_get_id (view_of (window), TS_KIND_PERSON));

  g_assert_nonnull (person);
  return person;
}

static guint
add_person (TsBuilderWindow *window, const char *text)
{
  ACT (window, "win.add-person", "s", text);
  return selected_person (window)->id;
}

/* From the menu of the field with this text, the item whose label starts so. */
static void
choose (TsBuilderWindow *window, const char *field, const char *start)
{
  g_autoptr (GPtrArray) buttons =
      ts_test_find_all (ts_test_find (window, TS_TYPE_CHOICE_FIELD, field), GTK_TYPE_MENU_BUTTON);
  GMenuModel *menu;

  gtk_menu_button_popup (buttons->pdata[0]);
  gtk_menu_button_popdown (buttons->pdata[0]);
  menu = gtk_menu_button_get_menu_model (buttons->pdata[0]);
  for (int i = 0; i < g_menu_model_get_n_items (menu); i++)
    {
      g_autofree char *label = NULL;
      g_autofree char *action = NULL;
      guint number;

      g_menu_model_get_item_attribute (menu, i, "label", "s", &label);
      g_menu_model_get_item_attribute (menu, i, "action", "s", &action);
      if (g_str_has_prefix (label, start) &&
          g_menu_model_get_item_attribute (menu, i, "target", "u", &number))
        {
          ACT (window, action, "u", number);
          return;
        }
    }
  g_assert_not_reached ();
}

static void
test_page (void)
{
  TsBuilderWindow *window = show_town (TS_SIZE_VILLAGE);
  g_autoptr (GPtrArray) rows = NULL;
  guint id;

  ACT (window, "win.page", "s", "people");
  id = add_person (window, "Aaron Voss, spymaster");
  choose (window, "Whereabouts", "Dead");
  rows = ts_test_find_all (window, TS_TYPE_PERSON_ROW);
  g_assert_cmpuint (rows->len, ==, current (window)->people->len + current (window)->factions->len);
  g_assert_true (shows_part (window, rows->pdata[0], TS_PART_PERSON_NAME, current (window)->ruler));
  g_assert_true (shows_part (window, rows->pdata[1], TS_PART_FACTION_NAME,
                             ts_settlement_get_id (current (window), TS_KIND_FACTION, 0)));
  g_assert_true (ts_test_shows (rows->pdata[rows->len - 1], "spymaster, died in year"));
  g_assert_true (gtk_list_box_row_is_selected (rows->pdata[rows->len - 1]));

  ts_test_press (window, "Remove");
  g_assert_null (ts_settlement_find_person (current (window), id));
  close_unsaved (window);
}

static void
test_search (void)
{
  TsBuilderWindow *window = show_town (TS_SIZE_METROPOLIS);

  search_for (window, "people", "weaver");
  ts_wait_until (ts_test_shows (window, "Townsfolk: the First 36 of"));
  ts_test_press (window, "Make a Notable");
  g_assert_cmpuint (selected_person (window)->resident, !=, 0);

  search_for (window, "people", "xylophonist");
  ts_wait_until (ts_test_shows (window, "nor has anybody of note in the neighbours"));

  add_person (window, "Zed Quill, xylophonist");
  search_for (window, "places", "xylophonist");
  ACT (window, "win.edit-town", NULL);
  follow_link (ts_test_find_id (window, "places"), "Zed Quill");
  g_assert_cmpuint (selected_person (window)->id, ==, current (window)->last_person_id);
  close_unsaved (window);
}

static void
test_person (void)
{
  guint32 pattern;
  TsBuilderWindow *window = show_town (TS_SIZE_VILLAGE);
  guint id = add_person (window, "Aldric Voss, spymaster");
  g_autofree char *look = ts_settlement_dup_text (current (window), TS_PART_PERSON_LOOK, id);
  gboolean was_seen = selected_person (window)->trait.is_seen;

  type_into (window, "Age", "71");
  g_assert_cmpuint (ts_settlement_get_age (current (window), selected_person (window)), ==, 71);
  ts_test_press (window, "Reroll the Look");
  g_assert_false (ts_test_shows (window, look));
  ACT (window, "win.trait-seen", NULL);
  g_assert_cmpint (selected_person (window)->trait.is_seen, !=, was_seen);

  choose (window, "Make Keeper Of", "2. ");
  g_assert_cmpuint (ts_settlement_get_place (current (window), 1)->keeper, ==, id);
  ts_test_press (window, "Make Ruler");
  g_assert_cmpuint (current (window)->ruler, ==, id);
  ts_test_press (window, "Secret");
  g_assert_true (selected_person (window)->is_secret);
  ts_test_press (window, "Lock");
  g_assert_false (g_action_group_get_action_enabled (G_ACTION_GROUP (window), "reroll-place"));
  ts_test_press (window, "Lock");
  pattern = selected_person (window)->look.pattern;
  ts_test_press (window, "Reroll This Person");
  g_assert_cmpuint (selected_person (window)->look.pattern, !=, pattern);
  g_assert_true (ts_test_shows (details_of (window), "Aldric Voss"));

  follow_link (window, "Keeps this place");
  g_assert_cmpuint (ts_settlement_view_get_place (view_of (window)), ==, 2);
  close_unsaved (window);
}

static void
test_ties (void)
{
  TsBuilderWindow *window = show_town (TS_SIZE_METROPOLIS);
  guint lender = add_person (window, "Zed Quill"), debtor = add_person (window, "Aldric Voss");
  const TsTie *tie = ts_settlement_find_tie (current (window), debtor, lender);

  if (tie)
    {
      select_thing (window, TS_KIND_TIE, tie->id);
      ts_test_press (window, "Remove");
      select_thing (window, TS_KIND_PERSON, debtor);
    }
  choose (window, "Add a Tie To", "Zed Quill");
  choose (window, "Friend", "Creditor");
  type_into (window, "What There Is to Tell", "Forty crowns.");
  ts_test_press (window, "Secret");
  ts_test_press (window, "Lock");
  tie = ts_settlement_find_tie (current (window), debtor, lender);
  g_assert_true (tie->is_secret && tie->is_locked &&
                 ts_tie_get_kind (tie, debtor) == TS_TIE_CREDITOR);
  ts_test_press (window, "Lock");

  follow_link (window, "Aldric Voss");
  follow_link (window, "Creditor: Zed Quill");
  g_assert_cmpuint (selected_person (window)->id, ==, lender);
  g_assert_true (ts_test_shows (window, "Secret · Forty crowns."));
  ts_test_press (ts_test_find (window, TS_TYPE_LINK_ROW, "Debtor: Aldric Voss"), "Edit the Tie");
  ts_test_press (window, "Remove");
  g_assert_null (ts_settlement_find_tie (current (window), debtor, lender));
  g_assert_cmpuint (selected_person (window)->id, ==, debtor);
  close_unsaved (window);
}

static void
test_factions (void)
{
  TsBuilderWindow *window = show_town (TS_SIZE_HAMLET);
  guint id, leader, member;

  ACT (window, "win.add-factions", NULL);
  id = ts_settlement_view_get_id (view_of (window), TS_KIND_FACTION);
  leader = add_person (window, "Aldric Voss");
  member = add_person (window, "Zed Quill");
  select_thing (window, TS_KIND_FACTION, id);
  type_into (window, "Name", "The Eels");
  choose (window, "Choose the Leader", "Aldric Voss");
  choose (window, "Add a Member", "Zed Quill");
  g_assert_cmpuint (ts_settlement_find_faction (current (window), id)->leader, ==, leader);
  g_assert_true (shows_part (window, details_of (window), TS_PART_FACTION_NAME,
                             ts_settlement_find_faction (current (window), id)->opponent));

  follow_link (window, "Zed Quill");
  g_assert_cmpuint (selected_person (window)->id, ==, member);
  g_assert_nonnull (ts_test_find (window, TS_TYPE_LINK_ROW, "The Eels"));
  close_unsaved (window);
}

static void
test_stranger (void)
{
  TsBuilderWindow *window = show_town (TS_SIZE_THORP);
  const TsSettlement *before = current (window);
  g_autofree char *first = NULL;
  g_autofree char *second = NULL;
  g_autofree char *name = NULL;

  ACT (window, "win.stranger", NULL);
  first = ts_test_shown_text (ts_test_find_id (window, "stranger"));
  ts_test_press (window, "Another Stranger");
  second = ts_test_shown_text (ts_test_find_id (window, "stranger"));
  g_assert_cmpstr (first, !=, second);
  g_assert_true (current (window) == before && !is_modified (window));

  type_into (window, "Notes", "Rain.");
  ts_test_press (window, "Keep");
  name =
      ts_settlement_dup_text (current (window), TS_PART_PERSON_NAME, selected_person (window)->id);
  g_assert_true (g_str_has_prefix (second, name));
  g_assert_cmpstr (current (window)->notes.source, ==, "Rain.");
  g_assert_null (ts_test_find (window, GTK_TYPE_BUTTON, "Keep"));
  close_unsaved (window);
}

/* Returns how many are drawn. */
static guint
assert_names_apart (const TsSettlement *town, TsRelationsView *relations)
{
  const TsRelations *drawing = ts_relations_view_get_drawing (relations);
  guint n = 0;
  TsBox a, b;

  for (TS_EACH (const TsPerson, person, town->people))
    if (ts_relations_locate (drawing, person->id, &a))
      {
        n++;
        g_assert_true (a.min.x >= 0 && a.max.x <= gtk_widget_get_width (GTK_WIDGET (relations)));
        for (TS_EACH (const TsPerson, other, town->people))
          g_assert_false (other != person && ts_relations_locate (drawing, other->id, &b) &&
                          ts_box_meets (a, b, 0));
      }
  return n;
}

static void
test_relations (void)
{
  TsBuilderWindow *window = show_town (TS_SIZE_THORP);
  g_autoptr (GPtrArray) found = NULL;
  gpointer relations;
  TsBox box;

  show_as_text (window, TRUE);
  ACT (window, "win.show-relations", NULL);
  ts_test_wait_for_frame (window);
  found = ts_test_find_all (window, TS_TYPE_RELATIONS_VIEW);
  relations = found->pdata[0];
  g_assert_cmpuint (assert_names_apart (current (window), relations), ==,
                    current (window)->people->len);

  ts_relations_locate (ts_relations_view_get_drawing (relations), 2, &box);
  g_signal_emit_by_name (find_controller (relations, GTK_TYPE_GESTURE_CLICK), "released", 1,
                         box.min.x + 4, box.min.y + 4);
  g_assert_cmpuint (selected_person (window)->id, ==, 2);
  press_key (relations,
             ts_relations_find_next (ts_relations_view_get_drawing (relations), 2, (TsVec){ 0, 1 })
                 ? GDK_KEY_Down
                 : GDK_KEY_Up);
  press_key (relations, GDK_KEY_Return);
  g_assert_cmpuint (selected_person (window)->id, !=, 2);

  ts_workspace_roll (workspace_of (window), TS_SIZE_METROPOLIS, 7);
  wait_for_plan (window);
  for (TS_EACH (const TsPerson, person, current (window)->people))
    {
      select_thing (window, TS_KIND_PERSON, person->id);
      g_assert_cmpuint (assert_names_apart (current (window), relations), <,
                        current (window)->people->len);
      for (TS_EACH (const TsTie, tie, current (window)->ties))
        if (ts_tie_get_other (tie, person->id))
          g_assert_true (ts_relations_locate (ts_relations_view_get_drawing (relations),
                                              ts_tie_get_other (tie, person->id), &box));
    }

  ACT (window, "win.fit", NULL);
  g_assert_nonnull (ts_test_find_id (window, "canvas"));
  ts_test_close_window (window);
}

int
main (int argc, char **argv)
{
  g_autoptr (GtkApplication) application = ts_test_init_application (&argc, &argv);

  g_test_add_func ("/builder/page", test_page);
  g_test_add_func ("/builder/search", test_search);
  g_test_add_func ("/builder/person", test_person);
  g_test_add_func ("/builder/ties", test_ties);
  g_test_add_func ("/builder/factions", test_factions);
  g_test_add_func ("/builder/stranger", test_stranger);
  g_test_add_func ("/builder/relations", test_relations);
  return g_test_run ();
}
