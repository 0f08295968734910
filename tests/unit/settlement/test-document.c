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

#define assert_text(document, typed, expected)                                                     \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *actual = ts_typed_dup_text (typed, ts_settlement_document_get (document));    \
    g_assert_cmpstr (actual, ==, expected);                                                        \
  }                                                                                                \
  G_STMT_END

static TsSettlementDocument *
new_village (void)
{
  TsSettlementDocument *document = ts_settlement_document_new (NULL, NULL, TS_SIZE_THORP);

  ts_settlement_document_roll (document, TS_SIZE_VILLAGE, 7);
  return document;
}

/* A letter at a time, as a keyboard would. */
static void
type (TsSettlementDocument *document, TsTyped typed, const char *text)
{
  for (gsize length = 0; length <= strlen (text); length++)
    {
      g_autofree char *start = g_strndup (text, length);

      ts_settlement_document_type (document, typed, start, NULL);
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
  TsSettlementDocument *document = ts_settlement_document_new (NULL, NULL, TS_SIZE_METROPOLIS);

  ts_settlement_document_set_included (document, "Farm", TRUE, NULL);
  ts_settlement_document_set_included (document, "Farm", TRUE, NULL);
  ts_settlement_document_set_included (document, "Colossus", TRUE, NULL);
  g_assert_cmpuint (ts_settlement_document_get (document)->places->len, ==, 18);

  ts_settlement_document_roll (document, TS_SIZE_SMALL_TOWN, 1);
  g_assert_cmpuint (ts_settlement_document_get (document)->places->len, ==, 13);
  g_assert_nonnull (ts_settlement_find_included (ts_settlement_document_get (document), "Farm"));
  g_assert_finalize_object (document);
}

static void
test_history (void)
{
  g_autoptr (TsSettlementDocument) document = new_village ();
  guint steps = 0;

  type (document, TOWN_NAME, "Long Ago");
  for (guint i = 0; i < TS_MAX_SETTLEMENT_UNDO + 5; i++)
    ts_settlement_document_roll (document, TS_SIZE_THORP, i);
  type (document, TOWN_NOTES, "Typed at the limit");
  for (; ts_settlement_document_can_undo (document); steps++)
    ts_settlement_document_undo (document);
  g_assert_cmpuint (steps, ==, TS_MAX_SETTLEMENT_UNDO);

  ts_settlement_document_roll (document, TS_SIZE_VILLAGE, 1);
  g_assert_false (ts_settlement_document_can_redo (document));

  /* Unsaved work outlives its steps. */
  g_assert_true (ts_settlement_document_show_unsaved (document));
  assert_text (document, TOWN_NAME, "Long Ago");
}

static void
test_typing_is_one_step (void)
{
  g_autoptr (TsSettlementDocument) document = new_village ();
  g_autoptr (TsSettlement) before = ts_settlement_ref (ts_settlement_document_get (document));
  TsTyped name = { TS_PART_NAME, ts_settlement_get_place (before, 0)->id };
  g_autoptr (TsSettlement) at_once = ts_typed_apply (name, before, "The Other Place", NULL);

  type (document, name, "The Other Place");
  assert_same (ts_settlement_document_get (document), at_once);
  type (document, TOWN_NOTES, "Fog.");
  ts_settlement_document_undo (document);
  assert_same (ts_settlement_document_get (document), at_once);
  ts_settlement_document_undo (document);
  g_assert_true (ts_settlement_document_get (document) == before);
  g_assert_true (ts_settlement_document_is_untouched (document));
}

static void
test_refused_typing (void)
{
  g_autoptr (TsSettlementDocument) document = new_village ();
  g_autofree char *name = ts_typed_dup_text (TOWN_NAME, ts_settlement_document_get (document));
  g_autofree char *too_long = g_strnfill (TS_MAX_TEXT_CHARS + 1, 'x');
  g_autoptr (GError) error = NULL;

  g_assert_true (ts_settlement_document_type (document, TOWN_NAME, "O", NULL));
  g_assert_false (ts_settlement_document_type (document, TOWN_NAME, "", &error));
  g_assert_error (error, TS_ERROR, TS_ERROR_USAGE);
  assert_text (document, TOWN_NAME, name);
  g_assert_false (ts_settlement_document_is_modified (document));

  type (document, TOWN_NOTES, "Kept");
  g_assert_false (ts_settlement_document_type (document, TOWN_NOTES, too_long, NULL));
  assert_text (document, TOWN_NOTES, "Kept");

  type (document, (TsTyped){ TS_TYPED_POPULATION }, "777");
  g_assert_cmpuint (ts_settlement_document_get (document)->population, ==, 777);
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
  g_autoptr (TsSettlementDocument) document = new_village ();
  g_autoptr (GFile) file = ts_test_scratch ("campaign.settlement");

  type (document, TOWN_NAME, "Oak");
  g_assert_true (ts_settlement_document_save (document, file, NULL));
  g_assert_false (ts_settlement_document_is_modified (document));
  ts_settlement_document_type (document, TOWN_NAME, "Oakwell", NULL);
  g_assert_true (ts_settlement_document_is_modified (document));

  ts_settlement_document_roll (document, TS_SIZE_HAMLET, 8);
  g_assert_null (ts_settlement_document_get_file (document));
  g_assert_false (ts_settlement_document_is_modified (document));
  ts_settlement_document_undo (document);
  g_assert_true (g_file_equal (ts_settlement_document_get_file (document), file));
  assert_text (document, TOWN_NAME, "Oakwell");

  ts_settlement_document_redo (document);
  g_assert_true (ts_settlement_document_show_unsaved (document));
  g_assert_true (ts_settlement_document_save (document, NULL, NULL));
  g_assert_false (ts_settlement_document_show_unsaved (document));
  g_assert_true (ts_settlement_document_open (document, file, NULL));
  assert_text (document, TOWN_NAME, "Oakwell");

  while (ts_settlement_document_can_undo (document))
    ts_settlement_document_undo (document);
  g_assert_false (ts_settlement_document_show_unsaved (document));
}

static void
test_changed_on_disk (void)
{
  g_autoptr (TsSettlementDocument) document = new_village ();
  g_autoptr (GFile) file = ts_test_scratch ("a.settlement");
  g_autoptr (GFile) nowhere = g_file_get_child (file, "b.settlement");
  g_autoptr (GError) error = NULL;
  g_autofree char *kept = NULL;

  g_assert_true (ts_settlement_document_save (document, file, NULL));
  type (document, TOWN_NOTES, "Mine");
  g_object_unref (ts_test_write ("a.settlement", "theirs", -1));
  g_assert_false (ts_settlement_document_save (document, NULL, &error));
  g_assert_error (error, TS_ERROR, TS_ERROR_CHANGED);
  kept = ts_test_read (file);
  g_assert_cmpstr (kept, ==, "theirs");

  g_assert_false (ts_settlement_document_save (document, nowhere, NULL));
  g_assert_true (ts_settlement_document_is_modified (document));
  g_assert_true (g_file_equal (ts_settlement_document_get_file (document), file));

  g_file_delete (file, NULL, NULL);
  g_assert_true (ts_settlement_document_save (document, NULL, NULL));
}

static void
test_bad_files (void)
{
  g_autoptr (TsSettlementDocument) document = new_village ();
  const TsSettlement *before = ts_settlement_document_get (document);
  g_autoptr (GBytes) whole = ts_settlement_to_bytes (before);
  g_autofree char *cut = g_strndup (g_bytes_get_data (whole, NULL), g_bytes_get_size (whole) / 2);
  const char *const texts[] = { cut, "", "{\"game\": {}}", "{\"" TS_SETTLEMENT_KEY "\": 99}" };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (GFile) file = ts_test_write ("bad.settlement", texts[i], -1);
      g_autoptr (GError) error = NULL;
      g_autofree char *kept = NULL;

      g_assert_false (ts_settlement_document_open (document, file, &error));
      ts_assert_contains (error->message, "bad.settlement");
      g_assert_true (ts_settlement_document_get (document) == before);
      g_assert_null (ts_settlement_document_get_file (document));
      kept = ts_test_read (file);
      g_assert_cmpstr (kept, ==, texts[i]);
    }
}

static TsSettlementDocument *
restore (void)
{
  TsSettlementDocument *document = ts_settlement_document_new (NULL, NULL, TS_SIZE_THORP);
  g_autoptr (GPtrArray) drafts = ts_drafts_list (TS_DRAFT_SETTLEMENT, NULL);
  g_autoptr (GPtrArray) stories = ts_drafts_list (TS_DRAFT_STORY, NULL);

  g_assert_cmpuint (stories->len, ==, 0);
  g_assert_cmpuint (drafts->len, ==, 1);
  g_assert_true (ts_settlement_document_restore (document, drafts->pdata[0], NULL));
  g_assert_true (ts_settlement_document_is_modified (document));
  g_assert_false (ts_settlement_document_can_undo (document));
  g_assert_cmpuint (count_drafts (), ==, 0);
  return document;
}

static void
test_drafts (void)
{
  TsSettlementDocument *document = new_village ();
  g_autoptr (GFile) file = ts_test_scratch ("a.settlement");
  g_autoptr (GError) error = NULL;

  type (document, TOWN_NOTES, "Half a senten");
  ts_settlement_document_roll (document, TS_SIZE_THORP, 1);
  g_assert_finalize_object (document);

  document = restore ();
  assert_text (document, TOWN_NOTES, "Half a senten");
  g_assert_null (ts_settlement_document_get_file (document));
  ts_settlement_document_save (document, file, NULL);
  type (document, TOWN_NOTES, "Second");
  g_assert_finalize_object (document);

  document = restore ();
  g_assert_true (ts_settlement_document_save (document, NULL, NULL));
  type (document, TOWN_NOTES, "Third");
  g_assert_finalize_object (document);

  g_object_unref (ts_test_write ("a.settlement", "written since", -1));
  document = restore ();
  g_assert_false (ts_settlement_document_save (document, NULL, &error));
  g_assert_error (error, TS_ERROR, TS_ERROR_CHANGED);
  ts_settlement_document_discard (document);
  g_assert_false (ts_settlement_document_show_unsaved (document));
  g_assert_finalize_object (document);
  g_assert_cmpuint (count_drafts (), ==, 0);
}

/* Every later version must still read this file whole. */
static void
test_draft_format_1 (void)
{
  g_autoptr (GFile) fixture = ts_test_fixture ("released/settlement-1.draft");
  GFile *place = ts_draft_claim (TS_DRAFT_SETTLEMENT);
  g_autoptr (GFile) folder = g_file_get_parent (place);
  TsSettlementDocument *document;

  g_file_make_directory_with_parents (folder, NULL, NULL);
  g_assert_true (g_file_copy (fixture, place, G_FILE_COPY_NONE, NULL, NULL, NULL, NULL));
  ts_draft_release (place);
  document = restore ();
  assert_text (document, TOWN_NOTES, "Ask at the Three Keys’ gate.\n{Braces} stay.");
  g_assert_finalize_object (document);
}

static void
fill_tables (TsSettlementDocument *document, const char *entry)
{
  for (TsSize size = 0; size <= TS_SIZE_VILLAGE; size++)
    {
      const TsTable *old = ts_settlement_document_get (document)->tables->tables[size];
      TsTable *table =
          ts_table_splice (old, 0, ts_table_get_length (old), &(TsEntry){ (char *) entry, 1 }, 1);

      ts_settlement_document_edit_table (document, size, table);
      ts_table_unref (table);
    }
}

static void
test_table_edits (void)
{
  g_autoptr (TsSettlementDocument) document = new_village ();
  g_autoptr (TsSettlementDocument) other = new_village ();
  g_autoptr (GFile) file = ts_test_scratch ("a.settlement");

  fill_tables (document, "Hive");
  g_assert_cmpstr (ts_settlement_get_place (ts_settlement_document_get (document), 0)->entry, ==,
                   "Hive");
  g_assert_true (ts_settlement_document_is_untouched (document));

  ts_settlement_document_save (document, file, NULL);
  fill_tables (document, "Kiln");
  g_assert_cmpstr (ts_settlement_get_place (ts_settlement_document_get (document), 0)->entry, ==,
                   "Hive");
  g_assert_cmpstr (
      ts_table_get (ts_settlement_document_get_own_tables (document)->tables[0], 0)->text, ==,
      "Kiln");
  g_assert_true (ts_settlement_document_is_modified (document));

  /* Someone else's tables stay in their file. */
  ts_settlement_document_open (other, file, NULL);
  fill_tables (other, "Well");
  g_assert_null (ts_settlement_document_get_own_tables (other)->name);
}

static void
test_words (void)
{
  g_autoptr (TsSettlementDocument) document = new_village ();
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

  ts_settlement_document_set_lexicon (document, lexicon);
  g_assert_true (ts_settlement_document_is_untouched (document));
  ts_settlement_document_undo (document);
  g_assert_true (ts_settlement_document_get (document)->lexicon == lexicon);
}

static void
count (guint *n)
{
  ++*n;
}

static void
test_view (void)
{
  g_autoptr (TsSettlementDocument) document = new_village ();
  g_autoptr (TsSettlementView) view = ts_settlement_view_new (document);
  guint n_notified = 0;
  guint id;

  g_signal_connect_swapped (view, "notify::place", G_CALLBACK (count), &n_notified);
  ts_settlement_document_commit (
      document, ts_settlement_grow (ts_settlement_document_get (document), NULL, NULL));
  g_assert_cmpint (ts_settlement_view_get_era (view), ==, TS_SIZE_SMALL_TOWN);

  id = ts_settlement_document_get (document)->last_id;
  ts_settlement_view_select_place (view, id);
  ts_settlement_view_set_era (view, TS_SIZE_VILLAGE);
  g_assert_cmpuint (ts_settlement_view_get_place (view), ==, 0);
  ts_settlement_view_select_place (view, id);
  g_assert_cmpint (ts_settlement_view_get_era (view), ==, TS_SIZE_SMALL_TOWN);

  ts_settlement_document_undo (document);
  g_assert_cmpuint (ts_settlement_view_get_place (view), ==, 0);
  g_assert_cmpuint (n_notified, ==, 4);
}

int
main (int argc, char **argv)
{
  ts_test_init (&argc, &argv);
  g_test_add_func ("/document/included-survive-a-roll", test_included_survive_a_roll);
  g_test_add_func ("/document/history", test_history);
  g_test_add_func ("/document/typing-is-one-step", test_typing_is_one_step);
  g_test_add_func ("/document/refused-typing", test_refused_typing);
  g_test_add_func ("/document/numbers", test_numbers);
  g_test_add_func ("/document/roll-leaves-the-file", test_roll_leaves_the_file);
  g_test_add_func ("/document/changed-on-disk", test_changed_on_disk);
  g_test_add_func ("/document/bad-files", test_bad_files);
  g_test_add_func ("/document/drafts", test_drafts);
  g_test_add_func ("/document/draft-format-1", test_draft_format_1);
  g_test_add_func ("/document/table-edits", test_table_edits);
  g_test_add_func ("/document/words", test_words);
  g_test_add_func ("/document/view", test_view);
  return g_test_run ();
}
