#include "base/error.h"
#include "document/settlement/settlement-view.h"
#include "document/settlement/word-store.h"
#include "formats/settlement/settlement-file.h"
#include "settlement/adding.h"
#include "settlement/editing.h"
#include "settlement/rolling.h"
#include "support/documents.h"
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

  g_test_queue_destroy (ts_test_abandon, workspace);
  ts_workspace_roll (workspace, TS_SIZE_VILLAGE, 7);
  return workspace;
}

static gboolean
open_in (TsWorkspace *workspace, GFile *file, GError **error)
{
  g_autoptr (TsDocument) document = ts_workspace_new_document (workspace);

  if (!ts_test_open (document, file, error))
    return FALSE;
  ts_workspace_add (workspace, document);
  return TRUE;
}

/* As closing does. */
static gboolean
return_to_unsaved (TsWorkspace *workspace)
{
  GPtrArray *documents = ts_workspace_get_documents (workspace);

  for (guint i = 0; i < documents->len; i++)
    {
      ts_test_look (documents->pdata[i]);
      if (ts_document_is_modified (documents->pdata[i]))
        {
          ts_workspace_return_to (workspace, documents->pdata[i]);
          return TRUE;
        }
    }
  return FALSE;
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
  ts_test_abandon (workspace);
}

static void
test_history (void)
{
  TsWorkspace *workspace = new_village ();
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
  g_assert_true (return_to_unsaved (workspace));
  assert_text (workspace, TOWN_NAME, "Long Ago");
}

static void
test_typing_is_one_step (void)
{
  TsWorkspace *workspace = new_village ();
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
  TsWorkspace *workspace = new_village ();
  g_autofree char *name = ts_typed_dup_text (TOWN_NAME, ts_workspace_get (workspace));
  g_autofree char *too_long = g_strnfill (TS_MAX_TEXT_CHARS + 1, 'x');
  g_autoptr (GError) error = NULL;

  g_assert_true (ts_workspace_type (workspace, TOWN_NAME, "O", NULL));
  g_assert_false (ts_workspace_type (workspace, TOWN_NAME, "", &error));
  g_assert_error (error, TS_ERROR, TS_ERROR_USAGE);
  assert_text (workspace, TOWN_NAME, name);
  g_assert_false (ts_document_is_modified (ts_workspace_get_document (workspace)));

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
  TsWorkspace *workspace = new_village ();
  g_autoptr (GFile) file = ts_test_scratch ("campaign.settlement");

  type (workspace, TOWN_NAME, "Oak");
  g_assert_true (ts_test_save (ts_workspace_get_document (workspace), file, NULL));
  g_assert_false (ts_document_is_modified (ts_workspace_get_document (workspace)));
  ts_workspace_type (workspace, TOWN_NAME, "Oakwell", NULL);
  g_assert_true (ts_document_is_modified (ts_workspace_get_document (workspace)));

  ts_workspace_roll (workspace, TS_SIZE_HAMLET, 8);
  g_assert_null (ts_document_get_file (ts_workspace_get_document (workspace)));
  g_assert_false (ts_document_is_modified (ts_workspace_get_document (workspace)));
  ts_workspace_undo (workspace);
  g_assert_true (g_file_equal (ts_document_get_file (ts_workspace_get_document (workspace)), file));
  assert_text (workspace, TOWN_NAME, "Oakwell");

  ts_workspace_redo (workspace);
  g_assert_true (return_to_unsaved (workspace));
  g_assert_true (ts_test_save (ts_workspace_get_document (workspace), NULL, NULL));
  g_assert_false (return_to_unsaved (workspace));
  g_assert_true (open_in (workspace, file, NULL));
  assert_text (workspace, TOWN_NAME, "Oakwell");

  while (ts_workspace_can_undo (workspace))
    ts_workspace_undo (workspace);
  g_assert_false (return_to_unsaved (workspace));
}

static void
test_town_that_was_rolled_past (void)
{
  TsWorkspace *workspace = new_village ();
  g_autoptr (GFile) file = ts_test_scratch ("campaign.settlement");

  type (workspace, TOWN_NAME, "Oak");
  g_assert_true (ts_test_save (ts_workspace_get_document (workspace), file, NULL));

  /* Opened again, it is the new document that has the care of the file. */
  g_assert_true (open_in (workspace, file, NULL));
  type (workspace, TOWN_NAME, "Ash");
  g_assert_true (ts_test_save (ts_workspace_get_document (workspace), NULL, NULL));
  ts_workspace_roll (workspace, TS_SIZE_THORP, 1);
  g_assert_false (return_to_unsaved (workspace));

  g_assert_true (g_file_delete (file, NULL, NULL));
  g_assert_true (return_to_unsaved (workspace));
  assert_text (workspace, TOWN_NAME, "Ash");
}

static void
test_bad_files (void)
{
  TsWorkspace *workspace = new_village ();
  const TsSettlement *before = ts_workspace_get (workspace);
  g_autoptr (GBytes) whole = ts_settlement_to_bytes (before);
  g_autofree char *cut = g_strndup (g_bytes_get_data (whole, NULL), g_bytes_get_size (whole) / 2);
  const char *const texts[] = { cut, "", "{\"game\": {}}", "{\"" TS_SETTLEMENT_KEY "\": 99}" };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (GFile) file = ts_test_write ("bad.settlement", texts[i], -1);
      g_autoptr (GError) error = NULL;
      g_autofree char *kept = NULL;

      g_assert_false (open_in (workspace, file, &error));
      ts_assert_contains (error->message, "bad.settlement");
      g_assert_true (ts_workspace_get (workspace) == before);
      g_assert_null (ts_document_get_file (ts_workspace_get_document (workspace)));
      kept = ts_test_read (file);
      g_assert_cmpstr (kept, ==, texts[i]);
    }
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
  TsWorkspace *workspace = new_village ();
  TsWorkspace *other = new_village ();
  g_autoptr (GFile) file = ts_test_scratch ("a.settlement");

  fill_tables (workspace, "Hive");
  g_assert_cmpstr (ts_settlement_get_place (ts_workspace_get (workspace), 0)->entry, ==, "Hive");
  g_assert_true (ts_workspace_is_untouched (workspace));

  ts_test_save (ts_workspace_get_document (workspace), file, NULL);
  fill_tables (workspace, "Kiln");
  g_assert_cmpstr (ts_settlement_get_place (ts_workspace_get (workspace), 0)->entry, ==, "Hive");
  g_assert_cmpstr (ts_table_get (ts_workspace_get_own_tables (workspace)->tables[0], 0)->text, ==,
                   "Kiln");
  g_assert_true (ts_document_is_modified (ts_workspace_get_document (workspace)));

  /* Someone else's tables stay in their file. */
  open_in (other, file, NULL);
  fill_tables (other, "Well");
  g_assert_null (ts_workspace_get_own_tables (other)->name);
}

static void
test_words (void)
{
  TsWorkspace *workspace = new_village ();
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
  TsWorkspace *workspace = new_village ();
  g_autoptr (TsSettlementView) view = ts_settlement_view_new (workspace);
  guint n_notified = 0;
  guint id;

  g_signal_connect_swapped (view, "changed", G_CALLBACK (count), &n_notified);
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
  g_assert_cmpuint (n_notified, ==, 5);
}

static void
test_players_view (void)
{
  TsWorkspace *workspace = new_village ();
  g_autoptr (TsSettlementView) view = ts_settlement_view_new (workspace);

  ts_workspace_commit (workspace, ts_settlement_set_secret (ts_workspace_get (workspace),
                                                            (TsThing){ TS_KIND_PLACE, 1 }, TRUE));
  ts_settlement_view_select_place (view, 3);
  ts_settlement_view_set_for_players (view, TRUE);
  g_assert_cmpuint (ts_settlement_view_get_place (view), ==, 3);
  g_assert_true (ts_census_get_settlement (ts_settlement_view_get_census (view))->is_for_players);
  ts_settlement_view_set_for_players (view, FALSE);
  g_assert_cmpuint (ts_settlement_view_get_place (view), ==, 3);

  ts_settlement_view_select_place (view, 1);
  ts_settlement_view_set_for_players (view, TRUE);
  g_assert_cmpint (ts_settlement_view_get_thing (view).kind, ==, TS_KIND_TOWN);
  ts_workspace_roll (workspace, TS_SIZE_THORP, 1);
  g_assert_true (ts_settlement_view_get_settlement (view)->is_for_players);
  g_assert_cmpint (ts_settlement_view_get_settlement (view)->size, ==, TS_SIZE_THORP);
}

static void
test_wishes (void)
{
  TsWorkspace *workspace = new_village ();
  g_autoptr (TsWishes) wishes = ts_wishes_parse ("", "", "Ann Oddy\nAnn Oddy\n Bo Quill ");
  g_autoptr (TsWishes) none = ts_wishes_parse (" ", "\n", "");
  const TsSettlement *town;

  g_assert_true (ts_wishes_are_empty (none));
  ts_workspace_set_wishes (workspace, wishes);
  ts_workspace_roll (workspace, TS_SIZE_THORP, 1);
  town = ts_workspace_get (workspace);
  g_assert_cmpstr (ts_settlement_find_person (town, town->last_person_id - 1)->name.source, ==,
                   "Ann Oddy");
  g_assert_cmpstr (ts_settlement_find_person (town, town->last_person_id)->name.source, ==,
                   "Bo Quill");
  g_assert_true (ts_workspace_is_untouched (workspace));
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
  g_test_add_func ("/workspace/town-that-was-rolled-past", test_town_that_was_rolled_past);
  g_test_add_func ("/workspace/bad-files", test_bad_files);
  g_test_add_func ("/workspace/table-edits", test_table_edits);
  g_test_add_func ("/workspace/words", test_words);
  g_test_add_func ("/workspace/view", test_view);
  g_test_add_func ("/workspace/players-view", test_players_view);
  g_test_add_func ("/workspace/wishes", test_wishes);
  return g_test_run ();
}
