/* Finding words and uses, and replacing them. */
#include "story/edit/finding.h"
#include "support/edits.h"

#define STORY                                                                                       \
  "{`talestead`: 2, `title`: `Crane’s Fall`, `status`: `{trust}`, `variables`: {`trust`: 0,"      \
  "`who`: `Crane`, `bag`: {`start`: [`crane pin`], `label`: `Trusted`}, `crane`: false},"           \
  "`expect`: [{`at`: `Crane`, `possible`: `crane`}], `game`: {"                                     \
  "`0`: {`textbody`: `Crane bows.{if crane} *Crane* cranes.{end}`, `options`: {"                    \
  "`1`: {`text`: `Ask Crane`, `nextnode`: `Crane`, `if`: `trust = 0 and who == 'Crane'`},"          \
  "`2`: {`set`: [`trust += 1; bag -= 'crane pin'`, {`if`: `trust = 2`, `set`: `crane = true`}]}}}," \
  "`Old Crane`: {`textbody`: `The end.`, `set`: `trust = trust * 2`},"                              \
  "`Crane`: {`textbody`: `{if 'crane pin' in bag}Café{end} d6`}}}"

/* A letter for each match's kind, and what was matched. */
static void
assert_found (const char *words, TsFindFlags flags, const char *expected)
{
  g_auto (TsEdit) edit = begin (STORY);
  g_autoptr (GRegex) sought = ts_sought_new (words, flags);
  g_autoptr (GArray) matches = ts_story_find_words (edit.story, sought, NULL);
  g_autoptr (GString) found = g_string_new (NULL);

  for (TS_EACH (const TsMatch, match, matches))
    g_string_append_printf (found, "%s%c:%.*s", found->len > 0 ? " " : "", "PCUN"[match->kind],
                            (int) (match->end - match->start), match -> text + match -> start);
  g_assert_cmpstr (found->str, ==, expected);
}

static void
test_kinds (void)
{
  assert_found ("trust", 0, "N:trust P:Trust U:trust U:trust U:trust U:trust U:trust U:trust");
  assert_found ("Crane", TS_FIND_SAME_CASE,
                "N:Crane N:Crane C:Crane P:Crane P:Crane P:Crane P:Crane U:Crane C:Crane");
  assert_found ("cranes", TS_FIND_WHOLE_WORDS, "P:cranes");
  assert_found ("rane", TS_FIND_WHOLE_WORDS, "");
  assert_found ("end", 0, "P:end");
  assert_found ("*crane*", 0, "C:*Crane*");
  assert_found ("+= 1", 0, "C:+= 1");
  assert_found ("textbody", 0, "");
  assert_found (".*", 0, "");
}

static void
test_as_typed (void)
{
  g_autofree char *endless = g_strnfill (TS_MAX_SOUGHT_CHARS + 1, 'a');
  g_autoptr (GRegex) sought = ts_sought_new ("é", 0);

  assert_found ("crane's fall", 0, "P:Crane’s Fall");
  assert_found ("CAFE\xcc\x81", 0, "P:Café");
  g_assert_true (g_regex_match (sought, "E\xcc\x81", 0, NULL));
  g_assert_null (ts_sought_new ("", 0));
  g_assert_null (ts_sought_new (endless, 0));
}

static void
test_exact_name_first (void)
{
  g_auto (TsEdit) edit = begin (STORY);
  g_autoptr (GRegex) sought = ts_sought_new ("crane", 0);
  g_autoptr (GArray) matches = ts_story_find_words (edit.story, sought, NULL);
  g_autoptr (GArray) nodes = ts_matches_rank_passages (matches, edit.story);

  g_assert_cmpmem (nodes->data, nodes->len * sizeof (guint), ((guint[]){ 2, 1, 0 }),
                   3 * sizeof (guint));
}

static void
assert_uses (TsNameKind kind, const char *name, const char *expected)
{
  g_auto (TsEdit) edit = begin (STORY);
  g_autoptr (GArray) uses = ts_story_find_uses (edit.story, kind, name);
  g_autoptr (GString) found = g_string_new (NULL);

  for (TS_EACH (const TsMatch, use, uses))
    g_string_append_printf (found, "%s %s/%d/%s; ", use->is_set ? "set" : "read",
                            use->address.node ? use->address.node : "", use->address.option,
                            use->address.key);
  g_assert_cmpstr (found->str, ==, expected);
}

static void
test_uses (void)
{
  assert_uses (TS_NAME_VARIABLE, "trust",
               "set 0/1/set; set Old Crane/-1/set; read /-1/status; read 0/0/if; read 0/1/set; "
               "read Old Crane/-1/set; ");
  assert_uses (TS_NAME_ITEM, "crane pin",
               "set /-1/variables; set 0/1/set; read Crane/-1/textbody; ");
}

static void
test_blurb (void)
{
  g_auto (TsEdit) edit = begin ("{`blurb`: [`A {crane}.`, `Two cranes.`], `game`: {`0`: {}}}");
  g_autoptr (GRegex) sought = ts_sought_new ("crane", 0);
  g_autoptr (GArray) matches = ts_story_find_words (edit.story, sought, NULL);

  g_assert_cmpuint (matches->len, ==, 2);
  for (TS_EACH (const TsMatch, match, matches))
    {
      g_assert_cmpstr (match->address.key, ==, "blurb");
      g_assert_cmpint (match->kind, ==, TS_MATCH_PROSE);
    }
}

static TsEdit
replace (const char *words, const char *with, TsMatchKind last_kind)
{
  TsEdit edit = begin (STORY);
  g_autoptr (TsStory) story = ts_story_ref (edit.story);
  g_autoptr (GRegex) sought = ts_sought_new (words, TS_FIND_WHOLE_WORDS);
  g_autoptr (GArray) matches = ts_story_find_words (story, sought, NULL);
  g_autoptr (GPtrArray) chosen = g_ptr_array_new ();

  for (TS_EACH (TsMatch, match, matches))
    if (match->kind <= last_kind)
      g_ptr_array_add (chosen, match);
  ts_edit_replace (&edit, chosen, sought, with);
  return edit;
}

static void
test_replacing_prose (void)
{
  g_auto (TsEdit) edit = replace ("crane", "O'Hara", TS_MATCH_PROSE);
  g_autoptr (GString) expected = g_string_new (STORY);

  g_string_replace (expected, "Crane’s", "O'Hara’s", 1);
  g_string_replace (expected, "Crane bows", "O'Hara bows", 1);
  g_string_replace (expected, "*Crane*", "*O'Hara*", 1);
  g_string_replace (expected, "Ask Crane", "Ask O'Hara", 1);
  assert_text (&edit, expected->str);
}

static void
test_replacing_everything (void)
{
  g_auto (TsEdit) edit = replace ("crane", "Stork", TS_MATCH_NAME);
  g_auto (TsEdit) quoted = replace ("crane", "O'Hara", TS_MATCH_CODE);
  g_autoptr (GString) expected = g_string_new (STORY);
  g_autofree char *text = text_of (&quoted);

  g_string_replace (expected, "Crane", "Stork", 0);
  g_string_replace (expected, "crane", "Stork", 0);
  g_string_replace (expected, "Storks", "cranes", 0);
  assert_text (&edit, expected->str);
  ts_assert_contains (text, "who == 'O''Hara'");
  ts_assert_contains (text, "`who`: `O'Hara`");
}

static void
test_names_are_guarded (void)
{
  g_auto (TsEdit) taken = replace ("trust", "who", TS_MATCH_NAME);
  g_auto (TsEdit) empty = replace ("crane", "", TS_MATCH_NAME);
  g_auto (TsEdit) keyword = replace ("trust", "not", TS_MATCH_NAME);

  ts_assert_contains (taken.error->message, "“trust” cannot become “who”");
  ts_assert_contains (empty.error->message, "“Crane” would be left without a name");
  ts_assert_contains (keyword.error->message, "not");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/finding/kinds", test_kinds);
  g_test_add_func ("/finding/as-typed", test_as_typed);
  g_test_add_func ("/finding/exact-name-first", test_exact_name_first);
  g_test_add_func ("/finding/uses", test_uses);
  g_test_add_func ("/finding/replacing-prose", test_replacing_prose);
  g_test_add_func ("/finding/replacing-everything", test_replacing_everything);
  g_test_add_func ("/finding/names-are-guarded", test_names_are_guarded);
  g_test_add_func ("/finding/blurb", test_blurb);
  return g_test_run ();
}
