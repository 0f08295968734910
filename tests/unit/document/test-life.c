/* A file's life, which must be the same for a story and for a settlement. */
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

#include "base/error.h"
#include "document/settlement/workspace.h"
#include "document/story/story-document.h"
#include "formats/settlement/settlement-file.h"
#include "formats/settlement/words/word-files.h"
#include "support/documents.h"
#include "support/scratch.h"
#include "support/towns.h"

#define wait_until(condition)                                                                      \
  while (!(condition))                                                                             \
  g_main_context_iteration (NULL, TRUE)

/* Each kind's file starts with the title "Old", and has the word "Aside" elsewhere. */
typedef struct
{
  const char *name;
  char *(*make_text) (void);
  TsDocument *(*make_document) (void);
  void (*set_title) (TsDocument *document, const char *title);
  const char *released_draft, *its_words;
} Kind;

static char *
make_story_text (void)
{
  return g_strdup ("{\n\"title\": \"Old\",\n\"game\": {\"0\": {\"textbody\": \"Aside\"}}\n}\n");
}

static TsDocument *
make_story (void)
{
  return TS_DOCUMENT (ts_story_document_new (NULL));
}

static void
set_story_title (TsDocument *document, const char *title)
{
  ts_story_document_type (TS_STORY_DOCUMENT (document),
                          &(TsTyping){ TS_TYPING_MEMBER, { NULL, TS_NO_OPTION, "title" }, title });
  ts_story_document_flush (TS_STORY_DOCUMENT (document));
}

static char *
make_town_text (void)
{
  g_autoptr (TsSettlement) rolled = ts_test_town (TS_SIZE_THORP, TS_SIZE_THORP, 3);
  g_autoptr (TsSettlement) named =
      ts_typed_apply ((TsTyped){ TS_PART_TOWN_NAME }, rolled, "Old", NULL);
  g_autoptr (TsSettlement) noted =
      ts_typed_apply ((TsTyped){ TS_PART_TOWN_NOTES }, named, "Aside", NULL);
  g_autoptr (GFile) file = ts_test_scratch ("made");

  g_bytes_unref (ts_settlement_save (noted, file, NULL));
  return ts_test_read (file);
}

static TsDocument *
make_town (void)
{
  g_autoptr (TsLexicon) lexicon = ts_lexicon_load_built_in ();

  return ts_settlement_document_new (lexicon);
}

static void
set_town_title (TsDocument *document, const char *title)
{
  TsSettlement *town = ts_typed_apply ((TsTyped){ TS_PART_TOWN_NAME },
                                       ts_document_get_version (document)->model, title, NULL);
  g_autoptr (TsVersion) version = ts_settlement_version_new (ts_version_new_id (), town);

  ts_document_set_version (document, version);
}

static const Kind kinds[] = {
  { "story", make_story_text, make_story, set_story_title, "saves/format-1.draft",
    "Almost lost: é." },
  { "settlement", make_town_text, make_town, set_town_title, "released/settlement-1.draft",
    "Ask at {possessive:1} gate." },
};

static const Kind *kind;
static char *old_text;
static GFile *file;
static TsDocument *document;

static const char *
title (void)
{
  return ts_document_get_version (document)->title;
}

static void
reopen (void)
{
  g_clear_pointer (&document, ts_test_abandon);
  document = kind->make_document ();
  g_assert_true (ts_test_open (document, file, NULL));
}

static void
write_outside (const char *text)
{
  g_object_unref (ts_test_write ("folder/file", text, -1));
}

static void
change_outside (const char *from, const char *to)
{
  g_autofree char *text = ts_test_read (file);
  g_autoptr (GString) changed = g_string_new (text);

  g_assert_cmpuint (g_string_replace (changed, from, to, 1), ==, 1);
  write_outside (changed->str);
}

static gboolean
file_has (const char *part)
{
  g_autofree char *text = ts_test_read (file);

  return strstr (text, part) != NULL;
}

static void
save_as_titled (const char *text)
{
  kind->set_title (document, text);
  g_assert_true (ts_test_save (document, NULL, NULL));
  g_assert_false (ts_document_is_modified (document) || ts_test_is_drafted (""));
}

static void
assert_save_fails (TsError code)
{
  g_autoptr (GError) error = NULL;

  g_assert_false (ts_test_save (document, NULL, &error));
  g_assert_error (error, TS_ERROR, (int) code);
}

static void
assert_is_the_only_copy (TsDocumentState state)
{
  wait_until (ts_document_get_state (document) == state);
  g_assert_cmpstr (title (), ==, "Mine");
  g_assert_true (ts_document_is_modified (document) && ts_test_is_drafted ("Mine"));
}

static void
test_deleted_after_saving (void)
{
  save_as_titled ("Mine");
  g_assert_true (g_file_delete (file, NULL, NULL));
  assert_is_the_only_copy (TS_DOCUMENT_UNREADABLE);
  g_assert_true (ts_test_save (document, NULL, NULL));
  g_assert_true (file_has ("Mine"));
}

static void
test_emptied_after_saving (void)
{
  g_autofree char *saved = NULL;

  save_as_titled ("Mine");
  saved = ts_test_read (file);
  write_outside ("");
  assert_is_the_only_copy (TS_DOCUMENT_UNREADABLE);

  write_outside (saved);
  wait_until (!ts_document_is_modified (document));
  g_assert_false (ts_test_is_drafted (""));
}

static void
test_older_copy_after_saving (void)
{
  g_autofree char *between = NULL;

  save_as_titled ("Between");
  between = ts_test_read (file);
  save_as_titled ("Mine");
  for (const char *const *older = (const char *[]){ old_text, between, NULL }; *older; older++)
    {
      write_outside (*older);
      assert_is_the_only_copy (TS_DOCUMENT_REPLACED);
      assert_save_fails (TS_ERROR_CHANGED);
      g_assert_true (ts_test_save (document, file, NULL));
      g_assert_true (file_has ("Mine"));
    }

  write_outside (old_text);
  ts_document_reload (document);
  ts_test_look (document);
  g_assert_cmpstr (title (), ==, "Old");
  g_assert_false (ts_document_is_modified (document));
}

static void
test_follows_later_work (void)
{
  change_outside ("\"Old\"", "\"Theirs\"");
  wait_until (g_str_equal (title (), "Theirs"));

  save_as_titled ("Mine");
  change_outside ("Aside", "Later");
  ts_test_look (document);
  g_assert_cmpint (ts_document_get_state (document), ==, TS_DOCUMENT_FINE);
  save_as_titled ("Mine again");
  g_assert_true (file_has ("Later"));
}

static void
test_only_read_then_deleted (void)
{
  g_assert_true (g_file_delete (file, NULL, NULL));
  wait_until (ts_document_get_refusals (document));
  g_assert_false (ts_document_is_modified (document));
}

static void
test_conflict (void)
{
  kind->set_title (document, "Mine");
  g_assert_true (
      g_file_set_attribute_uint64 (file, G_FILE_ATTRIBUTE_TIME_MODIFIED, 1, 0, NULL, NULL));
  ts_test_look (document);
  g_assert_cmpint (ts_document_get_state (document), ==, TS_DOCUMENT_FINE);

  change_outside ("Aside", "Theirs");
  assert_save_fails (TS_ERROR_CHANGED);
  assert_is_the_only_copy (TS_DOCUMENT_CONFLICT);
  g_assert_true (file_has ("Theirs"));

  write_outside ("broken");
  assert_save_fails (TS_ERROR_CHANGED);
  g_assert_true (file_has ("broken"));
}

static void
test_editing_while_saving (void)
{
  g_autoptr (GFile) first = g_steal_pointer (&file);

  file = ts_test_scratch ("folder/other");
  kind->set_title (document, "Saved");
  ts_test_look (document);
  ts_document_save (document, file, NULL, NULL);
  kind->set_title (document, "Mine");
  ts_test_look (document);
  g_assert_true (file_has ("Saved") && g_file_equal (ts_document_get_file (document), file));
  assert_is_the_only_copy (TS_DOCUMENT_FINE);

  g_assert_true (ts_test_save (document, NULL, NULL));
  g_assert_true (file_has ("Mine"));
}

static void
test_full_disk (void)
{
  struct rlimit usual;

  signal (SIGXFSZ, SIG_IGN);
  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &usual));
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 10, usual.rlim_max }));
  kind->set_title (document, "Mine");
  assert_save_fails (TS_ERROR_FILE);
  wait_until (ts_document_get_state (document) == TS_DOCUMENT_UNDRAFTED);
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &usual));

  g_assert_true (file_has (old_text) && ts_document_is_modified (document));
  save_as_titled ("Mine");
}

static GFile *
dup_only_draft (void)
{
  g_assert_cmpuint (ts_test_list_drafts ()->len, ==, 1);
  return g_object_ref (((TsDraft *) ts_draft_list_get ()->pdata[0])->place);
}

static void
test_drafts (void)
{
  g_autoptr (GFile) first = NULL;

  kind->set_title (document, "First");
  g_assert_cmpuint (ts_test_list_drafts ()->len, ==, 0);
  reopen ();
  first = dup_only_draft ();

  /* Writing on without restoring must not cost the first draft. */
  kind->set_title (document, "Second");
  reopen ();
  g_assert_cmpuint (ts_test_list_drafts ()->len, ==, 2);

  g_assert_true (ts_test_restore (document, first));
  g_assert_cmpstr (title (), ==, "First");
  g_assert_true (file_has (old_text) && ts_test_is_drafted ("First"));
  g_assert_cmpuint (ts_test_list_drafts ()->len, ==, 1);
  g_assert_true (ts_test_save (document, NULL, NULL));
  g_assert_true (file_has ("First") && !ts_test_is_drafted ("First") &&
                 ts_test_is_drafted ("Second"));
}

static void
test_draft_of_an_older_file (void)
{
  g_autoptr (GFile) draft = NULL;

  kind->set_title (document, "Mine");
  g_clear_pointer (&document, ts_test_abandon);
  change_outside ("Aside", "Newer");
  reopen ();
  draft = dup_only_draft ();
  g_assert_true (ts_test_restore (document, draft));
  assert_save_fails (TS_ERROR_CHANGED);

  ts_document_discard (document);
  g_assert_false (ts_document_is_modified (document) || ts_test_is_drafted (""));
}

/* Every later version must still read these whole. */
static void
test_draft_format_1 (void)
{
  g_autoptr (GFile) fixture = ts_test_fixture (kind->released_draft);
  g_autoptr (GFile) folder = ts_draft_get_folder ();
  g_autoptr (GFile) place = ts_draft_new_place (TS_DOCUMENT_GET_CLASS (document)->kind);
  g_autoptr (GFile) listed = NULL;

  g_file_make_directory_with_parents (folder, NULL, NULL);
  g_assert_true (g_file_copy (fixture, place, G_FILE_COPY_NONE, NULL, NULL, NULL, NULL));
  listed = dup_only_draft ();
  g_assert_true (ts_test_restore (document, listed) && ts_test_save (document, file, NULL));
  g_assert_true (file_has (kind->its_words));
}

static void
test_link_in_a_linked_folder (void)
{
  g_autoptr (GFile) inner = ts_test_scratch ("folder/links/link");
  g_autoptr (GFile) shortcut = ts_test_scratch ("shortcut");
  g_autoptr (GFile) leftover = ts_test_write ("folder/.talestead-Ab12Cd", "half", -1);

  g_assert_no_errno (symlink ("../file", g_file_peek_path (inner)));
  g_assert_no_errno (symlink ("folder/links", g_file_peek_path (shortcut)));
  g_object_unref (file);
  file = g_file_get_child (shortcut, "link");
  reopen ();
  g_assert_false (g_file_query_exists (leftover, NULL));

  /* The first may be found by the look with which a watch begins. */
  change_outside ("\"Old\"", "\"First\"");
  wait_until (g_str_equal (title (), "First"));
  write_outside ("");
  wait_until (ts_document_get_refusals (document));
  write_outside (old_text);
  wait_until (g_str_equal (title (), "Old"));
}

static void
test_opening_removes_leftovers (void)
{
  g_autoptr (GFile) leftover = ts_test_write ("folder/.talestead-Ab12Cd", "half", -1);

  reopen ();
  g_assert_false (g_file_query_exists (leftover, NULL));
}

static const struct
{
  const char *name;
  GTestFunc run;
} tests[] = {
  { "deleted-after-saving", test_deleted_after_saving },
  { "emptied-after-saving", test_emptied_after_saving },
  { "older-copy-after-saving", test_older_copy_after_saving },
  { "follows-later-work", test_follows_later_work },
  { "only-read-then-deleted", test_only_read_then_deleted },
  { "conflict", test_conflict },
  { "editing-while-saving", test_editing_while_saving },
  { "full-disk", test_full_disk },
  { "drafts", test_drafts },
  { "draft-of-an-older-file", test_draft_of_an_older_file },
  { "draft-format-1", test_draft_format_1 },
  { "link-in-a-linked-folder", test_link_in_a_linked_folder },
  { "opening-removes-leftovers", test_opening_removes_leftovers },
};

static void
run (gconstpointer number)
{
  kind = &kinds[GPOINTER_TO_UINT (number) / G_N_ELEMENTS (tests)];
  old_text = kind->make_text ();
  file = ts_test_write ("folder/file", old_text, -1);
  reopen ();
  tests[GPOINTER_TO_UINT (number) % G_N_ELEMENTS (tests)].run ();
  g_clear_pointer (&document, ts_test_abandon);
  g_clear_object (&file);
  g_clear_pointer (&old_text, g_free);
}

static void
test_has_changes (void)
{
  static const struct
  {
    const char *before, *ours, *theirs;
    gboolean has;
  } cases[] = {
    { "a\nb", "a\nB", "A\nB\nc", TRUE },  { "a\nb", "a\nB", "  a,\r\n  B,\r\nc", TRUE },
    { "a\nb", "a\nB", "a\nb", FALSE },    { "a\nb", "a\nB", "a\nother", FALSE },
    { "a\nb", "a", "a\nb", FALSE },       { "a\nb", "a", "A", TRUE },
    { "a\nb", "b\na", "a\nb\nc", FALSE }, { "a", "a", "b", TRUE },
    { "a\nb\nc", "A", "A\nd\nc", TRUE },  { "a\nb\nc\nd", "a", "a\nB\nc\nd", FALSE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GBytes) before = g_bytes_new (cases[i].before, strlen (cases[i].before));
      g_autoptr (GBytes) ours = g_bytes_new (cases[i].ours, strlen (cases[i].ours));
      g_autoptr (GBytes) theirs = g_bytes_new (cases[i].theirs, strlen (cases[i].theirs));

      g_assert_cmpint (ts_text_has_changes (theirs, before, ours), ==, cases[i].has);
    }
}

int
main (int argc, char **argv)
{
  ts_test_init (&argc, &argv);
  for (guint i = 0; i < G_N_ELEMENTS (kinds) * G_N_ELEMENTS (tests); i++)
    {
      g_autofree char *path = g_strdup_printf ("/life/%s/%s", kinds[i / G_N_ELEMENTS (tests)].name,
                                               tests[i % G_N_ELEMENTS (tests)].name);

      g_test_add_data_func (path, GUINT_TO_POINTER (i), run);
    }
  g_test_add_func ("/life/has-changes", test_has_changes);
  return g_test_run ();
}
