#include "base/error.h"
#include "document/settlement/settlement-view.h"
#include "document/settlement/word-store.h"
#include "formats/settlement/settlement-file.h"
#include "settlement/adding.h"
#include "settlement/editing.h"
#include "settlement/rolling.h"
#include "support/scratch.h"

#define TOWN_NAME ((TsTyped){ TS_PART_TOWN_NAME })
#define TOWN_NOTES ((TsTyped){ TS_PART_TOWN_NOTES })

#define assert_text(workspace, typed, expected)                                                    \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *actual = ts_typed_dup_text (typed, ts_workspace_get (workspace));             \
    g_assert_cmpstr (actual, ==, expected);                                                        \
  }                                                                                                \
  G_STMT_END

static TsWorkspace *
new_village (void)
{
  TsWorkspace *workspace = ts_workspace_new (NULL, NULL, TS_SIZE_THORP);

  ts_workspace_roll (workspace, TS_SIZE_VILLAGE, 7);
  return workspace;
}

/* A letter at a time, as a keyboard would. */
static void
type (TsWorkspace *workspace, TsTyped typed, const char *text)
{
  for (gsize length = 0; length <= strlen (text); length++)
    {
      g_autofree char *start = g_strndup (text, length);

      ts_workspace_type (workspace, typed, start, NULL);
    }
}

static guint
count_drafts (void)
{
  g_autoptr (GPtrArray) drafts = ts_drafts_list (TS_DRAFT_SETTLEMENT, NULL);

  return drafts->len;
}

static void
assert_same (const TsSettlement *a, const TsSettlement *b)
{
  g_autoptr (GBytes) first = ts_settlement_to_bytes (a);
  g_autoptr (GBytes) second = ts_settlement_to_bytes (b);

  g_assert_true (g_bytes_equal (first, second));
}

static void
test_included_survive_a_roll (void)
{
  TsWorkspace *workspace = ts_workspace_new (NULL, NULL, TS_SIZE_METROPOLIS);

  ts_workspace_set_included (workspace, "Farm", TRUE, NULL);
  ts_workspace_set_included (workspace, "Farm", TRUE, NULL);
  ts_workspace_set_included (workspace, "Colossus", TRUE, NULL);
  g_assert_cmpuint (ts_workspace_get (workspace)->places->len, ==, 18);

  ts_workspace_roll (workspace, TS_SIZE_SMALL_TOWN, 1);
  g_assert_cmpuint (ts_workspace_get (workspace)->places->len, ==, 13);
  g_assert_nonnull (ts_settlement_find_included (ts_workspace_get (workspace), "Farm"));
  g_assert_finalize_object (workspace);
}

static void
test_history (void)
{
  g_autoptr (TsWorkspace) workspace = new_village ();
  guint steps = 0;

  type (workspace, TOWN_NAME, "Long Ago");
  for (guint i = 0; i < TS_MAX_SETTLEMENT_UNDO + 5; i++)
    ts_workspace_roll (workspace, TS_SIZE_THORP, i);
  type (workspace, TOWN_NOTES, "Typed at the limit");
  for (; ts_workspace_can_undo (workspace); steps++)
    ts_workspace_undo (workspace);
  g_assert_cmpuint (steps, ==, TS_MAX_SETTLEMENT_UNDO);

  ts_workspace_roll (workspace, TS_SIZE_VILLAGE, 1);
  g_assert_false (ts_workspace_can_redo (workspace));

  /* Unsaved work outlives its steps. */
  g_assert_true (ts_workspace_show_unsaved (workspace));
  assert_text (workspace, TOWN_NAME, "Long Ago");
}

static void
test_typing_is_one_step (void)
{
  g_autoptr (TsWorkspace) workspace = new_village ();
  g_autoptr (TsSettlement) before = ts_settlement_ref (ts_workspace_get (workspace));
  TsTyped name = { TS_PART_NAME, ts_settlement_get_place (before, 0)->id };
  g_autoptr (TsSettlement) at_once = ts_typed_apply (name, before, "The Other Place", NULL);

  type (workspace, name, "The Other Place");
  assert_same (ts_workspace_get (workspace), at_once);
  type (workspace, TOWN_NOTES, "Fog.");
  ts_workspace_undo (workspace);
  assert_same (ts_workspace_get (workspace), at_once);
  ts_workspace_undo (workspace);
  g_assert_true (ts_workspace_get (workspace) == before);
  g_assert_true (ts_workspace_is_untouched (workspace));
}

static void
test_refused_typing (void)
{
  g_autoptr (TsWorkspace) workspace = new_village ();
  g_autofree char *name = ts_typed_dup_text (TOWN_NAME, ts_workspace_get (workspace));
  g_autofree char *too_long = g_strnfill (TS_MAX_TEXT_CHARS + 1, 'x');
  g_autoptr (GError) error = NULL;

  g_assert_true (ts_workspace_type (workspace, TOWN_NAME, "O", NULL));
  g_assert_false (ts_workspace_type (workspace, TOWN_NAME, "", &error));
  g_assert_error (error, TS_ERROR, TS_ERROR_USAGE);
  assert_text (workspace, TOWN_NAME, name);
  g_assert_false (ts_workspace_is_modified (workspace));

  type (workspace, TOWN_NOTES, "Kept");
  g_assert_false (ts_workspace_type (workspace, TOWN_NOTES, too_long, NULL));
  assert_text (workspace, TOWN_NOTES, "Kept");

  type (workspace, (TsTyped){ TS_TYPED_POPULATION }, "777");
  g_assert_cmpuint (ts_workspace_get (workspace)->population, ==, 777);
}

static void
test_numbers (void)
{
  const char *const wrong[] = {
    "", "-3", "4.5", "1e3", "12 34", "1000001", "99999999999999999999999"
  };
  g_autoptr (GArray) faces = ts_typed_parse_faces (" 3, 20;7\t1 ", NULL);
  guint64 number;

  g_assert_true (ts_typed_parse_number (" 1,450 ", 2000, &number, NULL));
  g_assert_cmpuint (number, ==, 1450);
  for (gsize i = 0; i < G_N_ELEMENTS (wrong); i++)
    g_assert_false (ts_typed_parse_number (wrong[i], 1000000, &number, NULL));

  g_assert_cmpmem (faces->data, faces->len * sizeof (guint), ((guint[]){ 3, 20, 7, 1 }),
                   4 * sizeof (guint));
  g_assert_null (ts_typed_parse_faces ("3 d20", NULL));
}

static void
test_roll_leaves_the_file (void)
{
  g_autoptr (TsWorkspace) workspace = new_village ();
  g_autoptr (GFile) file = ts_test_scratch ("campaign.settlement");

  type (workspace, TOWN_NAME, "Oak");
  g_assert_true (ts_workspace_save (workspace, file, NULL));
  g_assert_false (ts_workspace_is_modified (workspace));
  ts_workspace_type (workspace, TOWN_NAME, "Oakwell", NULL);
  g_assert_true (ts_workspace_is_modified (workspace));

  ts_workspace_roll (workspace, TS_SIZE_HAMLET, 8);
  g_assert_null (ts_workspace_get_file (workspace));
  g_assert_false (ts_workspace_is_modified (workspace));
  ts_workspace_undo (workspace);
  g_assert_true (g_file_equal (ts_workspace_get_file (workspace), file));
  assert_text (workspace, TOWN_NAME, "Oakwell");

  ts_workspace_redo (workspace);
  g_assert_true (ts_workspace_show_unsaved (workspace));
  g_assert_true (ts_workspace_save (workspace, NULL, NULL));
  g_assert_false (ts_workspace_show_unsaved (workspace));
  g_assert_true (ts_workspace_open (workspace, file, NULL));
  assert_text (workspace, TOWN_NAME, "Oakwell");

  while (ts_workspace_can_undo (workspace))
    ts_workspace_undo (workspace);
  g_assert_false (ts_workspace_show_unsaved (workspace));
}

static void
test_changed_on_disk (void)
{
  g_autoptr (TsWorkspace) workspace = new_village ();
  g_autoptr (GFile) file = ts_test_scratch ("a.settlement");
  g_autoptr (GFile) nowhere = g_file_get_child (file, "b.settlement");
  g_autoptr (GError) error = NULL;
  g_autofree char *kept = NULL;

  g_assert_true (ts_workspace_save (workspace, file, NULL));
  type (workspace, TOWN_NOTES, "Mine");
  g_object_unref (ts_test_write ("a.settlement", "theirs", -1));
  g_assert_false (ts_workspace_save (workspace, NULL, &error));
  g_assert_error (error, TS_ERROR, TS_ERROR_CHANGED);
  kept = ts_test_read (file);
  g_assert_cmpstr (kept, ==, "theirs");

  g_assert_false (ts_workspace_save (workspace, nowhere, NULL));
  g_assert_true (ts_workspace_is_modified (workspace));
  g_assert_true (g_file_equal (ts_workspace_get_file (workspace), file));

  g_file_delete (file, NULL, NULL);
  g_assert_true (ts_workspace_save (workspace, NULL, NULL));
}

static void
test_bad_files (void)
{
  g_autoptr (TsWorkspace) workspace = new_village ();
  const TsSettlement *before = ts_workspace_get (workspace);
  g_autoptr (GBytes) whole = ts_settlement_to_bytes (before);
  g_autofree char *cut = g_strndup (g_bytes_get_data (whole, NULL), g_bytes_get_size (whole) / 2);
  const char *const texts[] = { cut, "", "{\"game\": {}}", "{\"" TS_SETTLEMENT_KEY "\": 99}" };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (GFile) file = ts_test_write ("bad.settlement", texts[i], -1);
      g_autoptr (GError) error = NULL;
      g_autofree char *kept = NULL;

      g_assert_false (ts_workspace_open (workspace, file, &error));
      ts_assert_contains (error->message, "bad.settlement");
      g_assert_true (ts_workspace_get (workspace) == before);
      g_assert_null (ts_workspace_get_file (workspace));
      kept = ts_test_read (file);
      g_assert_cmpstr (kept, ==, texts[i]);
    }
}

static TsWorkspace *
restore (void)
{
  TsWorkspace *workspace = ts_workspace_new (NULL, NULL, TS_SIZE_THORP);
  g_autoptr (GPtrArray) drafts = ts_drafts_list (TS_DRAFT_SETTLEMENT, NULL);
  g_autoptr (GPtrArray) stories = ts_drafts_list (TS_DRAFT_STORY, NULL);

  g_assert_cmpuint (stories->len, ==, 0);
  g_assert_cmpuint (drafts->len, ==, 1);
  g_assert_true (ts_workspace_restore (workspace, drafts->pdata[0], NULL));
  g_assert_true (ts_workspace_is_modified (workspace));
  g_assert_false (ts_workspace_can_undo (workspace));
  g_assert_cmpuint (count_drafts (), ==, 0);
  return workspace;
}

static void
test_drafts (void)
{
  TsWorkspace *workspace = new_village ();
  g_autoptr (GFile) file = ts_test_scratch ("a.settlement");
  g_autoptr (GError) error = NULL;

  type (workspace, TOWN_NOTES, "Half a senten");
  ts_workspace_roll (workspace, TS_SIZE_THORP, 1);
  g_assert_finalize_object (workspace);

  workspace = restore ();
  assert_text (workspace, TOWN_NOTES, "Half a senten");
  g_assert_null (ts_workspace_get_file (workspace));
  ts_workspace_save (workspace, file, NULL);
  type (workspace, TOWN_NOTES, "Second");
  g_assert_finalize_object (workspace);

  workspace = restore ();
  g_assert_true (ts_workspace_save (workspace, NULL, NULL));
  type (workspace, TOWN_NOTES, "Third");
  g_assert_finalize_object (workspace);

  g_object_unref (ts_test_write ("a.settlement", "written since", -1));
  workspace = restore ();
  g_assert_false (ts_workspace_save (workspace, NULL, &error));
  g_assert_error (error, TS_ERROR, TS_ERROR_CHANGED);
  ts_workspace_discard (workspace);
  g_assert_false (ts_workspace_show_unsaved (workspace));
  g_assert_finalize_object (workspace);
  g_assert_cmpuint (count_drafts (), ==, 0);
}

/* Every later version must still read this file whole. */
static void
test_draft_format_1 (void)
{
  g_autoptr (GFile) fixture = ts_test_fixture ("released/settlement-1.draft");
  GFile *place = ts_draft_claim (TS_DRAFT_SETTLEMENT);
  g_autoptr (GFile) folder = g_file_get_parent (place);
  TsWorkspace *workspace;

  g_file_make_directory_with_parents (folder, NULL, NULL);
  g_assert_true (g_file_copy (fixture, place, G_FILE_COPY_NONE, NULL, NULL, NULL, NULL));
  ts_draft_release (place);
  workspace = restore ();
  assert_text (workspace, TOWN_NOTES, "Ask at the Three Keys’ gate.\n{Braces} stay.");
  g_assert_finalize_object (workspace);
}

static void
fill_tables (TsWorkspace *workspace, const char *entry)
{
  for (TsSize size = 0; size <= TS_SIZE_VILLAGE; size++)
    {
      const TsTable *old = ts_workspace_get (workspace)->tables->tables[size];
      TsTable *table =
          ts_table_splice (old, 0, ts_table_get_length (old), &(TsEntry){ (char *) entry, 1 }, 1);

      ts_workspace_edit_table (workspace, size, table);
      ts_table_unref (table);
    }
}

static void
test_table_edits (void)
{
  g_autoptr (TsWorkspace) workspace = new_village ();
  g_autoptr (TsWorkspace) other = new_village ();
  g_autoptr (GFile) file = ts_test_scratch ("a.settlement");

  fill_tables (workspace, "Hive");
  g_assert_cmpstr (ts_settlement_get_place (ts_workspace_get (workspace), 0)->entry, ==, "Hive");
  g_assert_true (ts_workspace_is_untouched (workspace));

  ts_workspace_save (workspace, file, NULL);
  fill_tables (workspace, "Kiln");
  g_assert_cmpstr (ts_settlement_get_place (ts_workspace_get (workspace), 0)->entry, ==, "Hive");
  g_assert_cmpstr (ts_table_get (ts_workspace_get_own_tables (workspace)->tables[0], 0)->text, ==,
                   "Kiln");
  g_assert_true (ts_workspace_is_modified (workspace));

  /* Someone else's tables stay in their file. */
  ts_workspace_open (other, file, NULL);
  fill_tables (other, "Well");
  g_assert_null (ts_workspace_get_own_tables (other)->name);
}

static void
test_words (void)
{
  g_autoptr (TsWorkspace) workspace = new_village ();
  g_autoptr (GFile) folder = ts_word_store_get_folder ();
  g_autofree char *path = g_build_filename (g_file_peek_path (folder), "mine.txt", NULL);
  g_autoptr (TsProblems) problems = ts_problems_new ();
  g_autoptr (TsLexicon) lexicon = NULL;
  g_autofree char *stamp = NULL;

  g_assert_null (ts_word_store_reload (&stamp, problems));
  g_mkdir_with_parents (g_file_peek_path (folder), 0700);
  g_assert_true (g_file_set_contents (path, "A line under no heading\n", -1, NULL));
  lexicon = ts_word_store_reload (&stamp, problems);
  g_assert_cmpuint (ts_problems_get_length (problems), ==, 1);
  g_assert_null (ts_word_store_reload (&stamp, problems));

  ts_workspace_set_lexicon (workspace, lexicon);
  g_assert_true (ts_workspace_is_untouched (workspace));
  ts_workspace_undo (workspace);
  g_assert_true (ts_workspace_get (workspace)->lexicon == lexicon);
}

static void
count (guint *n)
{
  ++*n;
}

static void
test_view (void)
{
  g_autoptr (TsWorkspace) workspace = new_village ();
  g_autoptr (TsSettlementView) view = ts_settlement_view_new (workspace);
  guint n_notified = 0;
  guint id;

  g_signal_connect_swapped (view, "notify::place", G_CALLBACK (count), &n_notified);
  ts_workspace_commit (workspace, ts_settlement_grow (ts_workspace_get (workspace), NULL, NULL));
  g_assert_cmpint (ts_settlement_view_get_era (view), ==, TS_SIZE_SMALL_TOWN);

  id = ts_workspace_get (workspace)->last_id;
  ts_settlement_view_select_place (view, id);
  ts_settlement_view_set_era (view, TS_SIZE_VILLAGE);
  g_assert_cmpuint (ts_settlement_view_get_place (view), ==, 0);
  ts_settlement_view_select_place (view, id);
  g_assert_cmpint (ts_settlement_view_get_era (view), ==, TS_SIZE_SMALL_TOWN);

  ts_workspace_undo (workspace);
  g_assert_cmpuint (ts_settlement_view_get_place (view), ==, 0);
  g_assert_cmpuint (n_notified, ==, 4);
}

int
main (int argc, char **argv)
{
  ts_test_init (&argc, &argv);
  g_test_add_func ("/workspace/included-survive-a-roll", test_included_survive_a_roll);
  g_test_add_func ("/workspace/history", test_history);
  g_test_add_func ("/workspace/typing-is-one-step", test_typing_is_one_step);
  g_test_add_func ("/workspace/refused-typing", test_refused_typing);
  g_test_add_func ("/workspace/numbers", test_numbers);
  g_test_add_func ("/workspace/roll-leaves-the-file", test_roll_leaves_the_file);
  g_test_add_func ("/workspace/changed-on-disk", test_changed_on_disk);
  g_test_add_func ("/workspace/bad-files", test_bad_files);
  g_test_add_func ("/workspace/drafts", test_drafts);
  g_test_add_func ("/workspace/draft-format-1", test_draft_format_1);
  g_test_add_func ("/workspace/table-edits", test_table_edits);
  g_test_add_func ("/workspace/words", test_words);
  g_test_add_func ("/workspace/view", test_view);
  return g_test_run ();
}
