/* The players' view. Every secret here has "Zq" in it. */
#include "ui/builder/canvas.h"

static TsBuilderWindow *
show_secrets (void)
{
  TsBuilderWindow *window = show_town (TS_SIZE_VILLAGE);

  type_into (window, "Notes", "Zqtown");
  select_thing (window, TS_KIND_PLACE, 1);
  type_into (window, "Name", "The Zqden");
  type_into (window, "Owner", "Zqaldric Zqvoss");
  ts_test_press (window, "Secret");
  select_thing (window, TS_KIND_PLACE, 2);
  type_into (window, "Hook", "Zqhook");
  type_into (window, "Notes", "Zqnote");
  select_thing (window, TS_KIND_PERSON, ts_settlement_find_place (current (window), 2)->keeper);
  type_into (window, "Wants", "Zqwant");
  ACT (window, "win.add-event", NULL);
  type_into (window, "What Happened", "Zqvoss bought the watch.");
  return window;
}

static void
assert_no_secret (TsBuilderWindow *window)
{
  static const char *const hints[] = {
    "Zq",        "\nSeed",     "Rolled ",     "Not rolled", "not rolled", "\nHook\n", "\nWants\n",
    "\nNotes\n", "\nTables\n", "\nRumours\n", "\nSecret",   "Missing:",   " rolls\n", NULL
  };
  g_autofree char *text = ts_test_shown_text (window);
  g_autoptr (GPtrArray) entries = ts_test_find_all (window, GTK_TYPE_ENTRY);
  g_autoptr (GPtrArray) views = ts_test_find_all (window, GTK_TYPE_TEXT_VIEW);

  for (const char *const *hint = hints; *hint; hint++)
    g_assert_cmpstr (strstr (text, *hint), ==, NULL);
  g_assert_cmpuint (entries->len + views->len, ==, 0);
}

static void
test_nothing_shows (void)
{
  TsBuilderWindow *window = show_secrets ();
  const TsSettlement *shown;

  ACT (window, "win.stranger", NULL);
  search_for (window, "people", "Zq");
  ACT (window, "win.page", "s", "tables");
  ACT (window, "win.players-view", NULL);
  g_assert_true (ts_test_shows (window, "Players’ View"));
  ACT (window, "win.page", "s", "tables");
  show_as_text (window, TRUE);

  shown = ts_settlement_view_get_settlement (view_of (window));
  for (TsKind kind = TS_KIND_PLACE; kind < TS_N_KINDS; kind++)
    for (guint i = 0; i < ts_settlement_get_list (shown, kind)->len; i++)
      {
        select_thing (window, kind, ts_settlement_get_id (shown, kind, i));
        assert_no_secret (window);
      }
  ACT (window, "win.select-house", "(ub)", ts_settlement_get_place (current (window), 0)->lot,
       TRUE);
  ACT (window, "win.page", "s", "history");
  assert_no_secret (window);
  ACT (window, "win.edit-town", NULL);
  search_for (window, "people", "Zq");
  ts_wait_until (ts_test_shows (window, "Nobody here"));
  assert_no_secret (window);

  show_as_text (window, FALSE);
  g_assert_cmpuint (settle (window)->image->map->pins->len, ==, current (window)->places->len - 1);
  close_unsaved (window);
}

static void
test_nothing_changes (void)
{
  TsBuilderWindow *window = show_secrets ();
  GActionGroup *actions = G_ACTION_GROUP (window);
  const TsSettlement *whole = current (window);
  static const char *const changes[] = { "roll",       "undo",         "lock",     "secret",
                                         "remove",     "reroll-place", "resite",   "move-place",
                                         "add-person", "add-resident", "stranger", "new-layout" };

  /* A place has one number in both, though not one id. */
  select_thing (window, TS_KIND_PLACE, 2);
  g_assert_true (ts_test_shows (details_of (window), "Place 1\n"));
  ACT (window, "win.players-view", NULL);
  g_assert_true (ts_test_shows (details_of (window), "Place 1\n"));
  g_assert_true (shows_part (window, details_of (window), TS_PART_NAME, 2));
  for (guint i = 0; i < G_N_ELEMENTS (changes); i++)
    g_assert_false (g_action_group_get_action_enabled (actions, changes[i]));

  ts_test_press (window, "Leave");
  g_assert_true (current (window) == whole);
  g_assert_cmpuint (ts_settlement_view_get_place (view_of (window)), ==, 2);
  g_assert_true (ts_test_shows (window, "Zqhook"));
  for (guint i = 0; i < G_N_ELEMENTS (changes); i++)
    g_assert_true (g_action_group_get_action_enabled (actions, changes[i]));
  g_assert_false (g_action_group_get_action_enabled (actions, "redo"));
  close_unsaved (window);
}

/* The first place and its keeper are secret, so the players' ids are not the game master's. */
static void
test_discovering (void)
{
  TsBuilderWindow *window = show_secrets ();
  TsThing place = { TS_KIND_PLACE, 2 };
  TsThing keeper = { TS_KIND_PERSON, ts_settlement_find_place (current (window), 2)->keeper };

  select_thing (window, place.kind, place.id);
  ts_test_press (window, "Discovered by the Players");
  g_assert_true (ts_settlement_is_discovered (current (window), place));
  g_assert_true (ts_settlement_is_discovered (current (window), keeper));

  select_thing (window, keeper.kind, keeper.id);
  ACT (window, "win.players-view", NULL);
  g_assert_cmpuint (ts_settlement_view_get_thing (view_of (window)).id, !=, keeper.id);
  ts_test_press (window, "Discovered by the Players");
  assert_no_secret (window);
  ACT (window, "win.players-view", NULL);
  g_assert_true (ts_settlement_is_discovered (current (window), place));
  g_assert_false (ts_settlement_is_discovered (current (window), keeper));

  ACT (window, "win.undo", NULL);
  g_assert_true (ts_settlement_is_discovered (current (window), keeper));
  close_unsaved (window);
}

static char *
wait_for_file (GFile *file)
{
  char *text = NULL;

  ts_wait_until (g_file_load_contents (file, NULL, &text, NULL, NULL, NULL));
  return text;
}

/* As text, with the switch of this id turned on. */
static char *export(TsBuilderWindow *window, const char *action, const char *option,
                    const char *name)
{
  g_autofree char *path = g_build_filename (g_get_user_cache_dir (), name, NULL);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  gpointer dialog;

  g_mkdir_with_parents (g_get_user_cache_dir (), 0700);
  g_settings_set_string (ts_builder_window_get_parts (window)->settings, "export-format", "txt");
  ts_test_choose_next (file);
  ACT (window, action, NULL);
  dialog = wait_for_dialog ("Only the News");
  if (option)
    gtk_switch_set_active (ts_test_find_id (dialog, option), TRUE);
  answer ("Export…");
  return wait_for_file (file);
}

static void
test_what_leaves (void)
{
  TsBuilderWindow *window = show_secrets ();
  g_autofree char *path = g_build_filename (g_get_user_cache_dir (), "whole.settlement", NULL);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autofree char *whole = export(window, "win.export", NULL, "whole.txt");
  g_autofree char *news = export(window, "win.export-news", NULL, "news.txt");
  g_autofree char *census = NULL;
  g_autofree char *saved = NULL;
  g_auto (GValue) copied = G_VALUE_INIT;

  g_assert_nonnull (strstr (whole, "Zqhook"));
  g_assert_null (strstr (news, "Zq"));

  ACT (window, "win.players-view", NULL);
  census = export(window, "win.export", "census", "census.txt");
  g_assert_null (strstr (census, "Zq"));
  g_assert_cmpuint (strlen (census), >, 10 * current (window)->population);

  ACT (window, "win.copy", NULL);
  g_assert_true (gdk_content_provider_get_value (
      gdk_clipboard_get_content (gtk_widget_get_clipboard (GTK_WIDGET (window))),
      g_value_init (&copied, G_TYPE_STRING), NULL));
  g_assert_null (strstr (g_value_get_string (&copied), "Zq"));

  save_town_as (window, file);
  saved = wait_for_file (file);
  g_assert_nonnull (strstr (saved, "Zqhook"));
  ts_wait_until (!is_modified (window));
  close_unsaved (window);
}

static void
keep_story (GSimpleAction *action, GVariant *text, char **story)
{
  g_variant_get_child (text, 0, "s", story);
}

static void
test_walk (void)
{
  TsBuilderWindow *window = show_secrets ();
  GActionMap *application = G_ACTION_MAP (gtk_window_get_application (GTK_WINDOW (window)));
  g_autoptr (GAction) real =
      g_object_ref (g_action_map_lookup_action (application, "play-text-with-pictures"));
  g_autofree char *story = NULL;

  g_action_map_add_action_entries (
      application,
      &(GActionEntry){ "play-text-with-pictures", TS_ACTION (keep_story), "(sa{say})" }, 1, &story);
  ACT (window, "win.players-view", NULL);
  ACT (window, "win.walk", NULL);
  ts_wait_until (story);
  g_assert_null (strstr (story, "Zq"));
  g_action_map_add_action (application, real);
  close_unsaved (window);
}

int
main (int argc, char **argv)
{
  g_autoptr (GtkApplication) application = ts_test_init_application (&argc, &argv);

  g_test_add_func ("/builder/nothing-shows", test_nothing_shows);
  g_test_add_func ("/builder/nothing-changes", test_nothing_changes);
  g_test_add_func ("/builder/discovering", test_discovering);
  g_test_add_func ("/builder/what-leaves", test_what_leaves);
  g_test_add_func ("/builder/walk-for-players", test_walk);
  return g_test_run ();
}
