/* Copying, pasting and splitting, and the keys of choices. */
#include "story/edit/clips.h"
#include "support/edits.h"

#define IDS(...) ((const char *[]){ __VA_ARGS__, NULL })

static void
assert_choices (const TsEdit *edit, const char *id, const char *expected)
{
  const TsNode *node = ts_edit_get_node (edit->story, id);
  g_autoptr (GString) found = g_string_new (NULL);

  g_assert_no_error (edit->error);
  for (guint i = 0; i < node->n_own_options; i++)
    g_string_append_printf (found, "%s%s=%s", i > 0 ? " " : "", node->options[i].key,
                            node->options[i].text.written);
  g_assert_cmpstr (found->str, ==, expected);
}

static void
test_duplicating (void)
{
  g_auto (TsEdit) edit = begin ("{\r\n\t`game`: {\r\n\t\t`a`: {\r\n\t\t\t`pin`: [1, 2], // here\r\n"
                                "\t\t\t`options`: [`b`, `c`]\r\n\t\t},\r\n"
                                "\t\t`b`: {`options`: [`a`]}, // back\r\n\t\t`c`: {}\r\n\t}\r\n}");
  g_autofree char *clip = ts_clip_passages (edit.story, IDS ("a", "b"));
  g_auto (GStrv) ids = ts_edit_paste (&edit, "a", clip);

  g_assert_cmpstrv (ids, IDS ("a 2", "b 2"));
  assert_text (&edit, "{\r\n\t`game`: {\r\n\t\t`a`: {\r\n\t\t\t`pin`: [1, 2], // here\r\n"
                      "\t\t\t`options`: [`b`, `c`]\r\n\t\t},\r\n"
                      "\t\t`a 2`: {\r\n\t\t\t`options`: [`b 2`, `c`]\r\n\t\t},\r\n"
                      "\t\t`b 2`: {`options`: [`a 2`]},\r\n"
                      "\t\t`b`: {`options`: [`a`]}, // back\r\n\t\t`c`: {}\r\n\t}\r\n}");
}

static void
test_names_count_on (void)
{
  g_auto (TsEdit) edit = begin ("{`game`: {`a`: {}, `a 2`: {}, `a 4`: {}}}");
  g_autofree char *clip = ts_clip_passages (edit.story, IDS ("a 2", "a", "a 4"));
  g_auto (GStrv) ids = ts_edit_paste (&edit, "a", clip);

  g_assert_cmpstrv (ids, IDS ("a 3", "a 5", "a 6"));
}

#define SOURCE                                                                                     \
  "{`talestead`: 2, `variables`: {`bag`: {`start`: [], `label`: `Bag`}, `n`: 3, `m`: 1, `x`: 0},"  \
  "`game`: {`0`: {`textbody`: `*{n}* {visits('0')}`, `options`: {"                                 \
  "`i`: {`text`: `Take`, `set`: `bag += 'key'; m += n`}}}}}"

static void
test_between_stories (void)
{
  g_auto (TsEdit) from = begin (SOURCE);
  g_auto (TsEdit) edit =
      begin ("{`variables`: {`n`: true, `m`: 7}, `game`: {`0`: {`textbody`: `{n}`}}}");
  g_autofree char *clip = ts_clip_passages (from.story, IDS ("0"));
  g_auto (GStrv) ids = ts_edit_paste (&edit, "0", clip);

  g_assert_cmpstrv (ids, IDS ("0 2"));
  g_assert_cmpuint (ts_story_get_format (edit.story), ==, 2);
  assert_read (&edit, AT ("0", TS_NO_OPTION, "textbody"), "{n}");
  assert_read (&edit, AT ("0 2", TS_NO_OPTION, "textbody"), "*{n_2}* {visits('0 2')}");
  assert_read (&edit, AT ("0 2", 0, "set"), "bag += 'key'; m += n_2");
  g_assert_cmpstr (ts_edit_find_variable (edit.story, "bag")->label, ==, "Bag");
  g_assert_cmpint (ts_value_get_number (ts_edit_find_variable (edit.story, "m")->initial), ==, 7);
  g_assert_cmpint (ts_value_get_number (ts_edit_find_variable (edit.story, "n_2")->initial), ==, 3);
  g_assert_null (ts_edit_find_variable (edit.story, "x"));
}

static void
test_classic_signs_stay_signs (void)
{
  g_auto (TsEdit) from = begin ("{`game`: {`0`: {`textbody`: `2 * 3 * {x}`,"
                                "`optionbody`: `1: Wait`, `options`: {`1`: {`nextnode`: 0}}}}}");
  g_auto (TsEdit) edit = begin (SOURCE);
  g_autofree char *passage = ts_clip_passages (from.story, IDS ("0"));
  g_autofree char *choice = ts_clip_option (from.story, "0", 0);

  g_strfreev (ts_edit_paste (&edit, "0", passage));
  assert_read (&edit, AT ("0 2", TS_NO_OPTION, "textbody"), "2 \\* 3 \\* {{x}}");
  g_strfreev (ts_edit_paste (&edit, "0", choice));
  assert_choices (&edit, "0", "i=Take 1=Wait");
}

static void
test_pasting_choices (void)
{
  g_auto (TsEdit) from = begin (SOURCE);
  g_auto (TsEdit) edit = begin ("{`game`: {`0`: {`outcome`: `win`}}}");
  g_autofree char *clip = ts_clip_option (from.story, "0", 0);

  g_strfreev (ts_edit_paste (&edit, "0", clip));
  g_strfreev (ts_edit_paste (&edit, "0", clip));
  assert_choices (&edit, "0", "i=Take 1=Take");
  g_assert_null (ts_edit_get_node (edit.story, "0")->options[0].fault);

  g_assert_null (ts_edit_paste (&edit, "0", "Some prose"));
  ts_assert_contains (edit.error->message, "Copy some passages");
}

static void
test_splitting (void)
{
  g_auto (TsEdit) edit = begin (
      "{`talestead`: 2, `variables`: {`n`: 0}, `accept`: [{`node`: `0`, `option`: `1`}], `game`: {"
      "`0`: {`title`: `Hall`, `chapter`: `One`, `set`: `n += 1`, `textbody`: `a *b\\n\\nc* {n}`,"
      "`options`: [{`text`: `Go`, `nextnode`: `end`}]},"
      "`end`: {`title`: `Home`, `textbody`: `{if n}d e{end} f`, `outcome`: `win`}}}");
  g_autofree char *id = ts_edit_split_node (&edit, "0", 5);
  g_autofree char *ending = ts_edit_split_node (&edit, "end", 14);
  g_autofree char *text = text_of (&edit);

  assert_read (&edit, AT ("0", TS_NO_OPTION, "textbody"), "a *b*");
  assert_read (&edit, AT ("0", 0, "nextnode"), "0 2");
  assert_choices (&edit, "0", "1=Continue");
  assert_choices (&edit, id, "1=Go");
  assert_read (&edit, AT (id, TS_NO_OPTION, "textbody"), "*c* {n}");
  assert_read (&edit, AT (id, TS_NO_OPTION, "chapter"), "One");
  assert_read (&edit, AT (id, TS_NO_OPTION, "set"), "");
  assert_read (&edit, AT (id, TS_NO_OPTION, "title"), "");
  assert_read (&edit, AT (ending, TS_NO_OPTION, "title"), "Home");
  assert_read (&edit, AT (ending, TS_NO_OPTION, "outcome"), "win");
  ts_assert_contains (text, "{`node`: `0 2`, `option`: `1`}");

  for (gsize offset = 1; offset < 14; offset++)
    {
      g_auto (TsEdit) refused = ts_edit_begin (edit.story);

      g_assert_null (ts_edit_split_node (&refused, "end", offset));
      ts_assert_contains (refused.error->message, "cannot be split");
    }
}

#define KEYED(a, b, c, d)                                                                          \
  "{`game`: {`0`: {`options`: {`" a "`: {`text`: `A`}, `" b "`: {`text`: `B`}, `" c                \
  "`: {`text`: `C`}, `" d "`: {`text`: `D`}}}}}"

static void
test_keys (void)
{
  g_auto (TsEdit) edit = begin (KEYED ("1", "2", "3", "i"));
  g_auto (TsEdit) lettered = begin (KEYED ("a", "b", "c", "d"));
  g_auto (TsEdit) compass = begin (KEYED ("n", "s", "12", "40"));

  ts_edit_swap_with_next_option (&edit, "0", 0);
  assert_choices (&edit, "0", "1=B 2=A 3=C i=D");
  ts_edit_swap_with_next_option (&edit, "0", 2);
  assert_choices (&edit, "0", "1=B 2=A i=D 3=C");
  ts_edit_remove_option (&edit, "0", 0);
  assert_choices (&edit, "0", "1=A i=D 2=C");
  ts_edit_add_option (&edit, "0", "E", "");
  assert_choices (&edit, "0", "1=A i=D 2=C 3=E");

  ts_edit_swap_with_next_option (&lettered, "0", 0);
  assert_choices (&lettered, "0", "a=B b=A c=C d=D");
  ts_edit_swap_with_next_option (&compass, "0", 0);
  ts_edit_swap_with_next_option (&compass, "0", 2);
  assert_choices (&compass, "0", "s=B n=A 40=D 12=C");
}

static void
test_giving_a_key (void)
{
  g_auto (TsEdit) edit = begin ("{`game`: {`0`: {`options`: [0, /* b */ {`nextnode`: 0}]}}}");

  ts_edit_rename_option (&edit, "0", 1, "i");
  assert_text (&edit, "{`game`: {`0`: {`options`: {`1`: 0, /* b */ `i`: {`nextnode`: 0}}}}}");
  ts_edit_rename_option (&edit, "0", 0, "i");
  ts_assert_contains (edit.error->message, "already has the key “i”");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/revising/duplicating", test_duplicating);
  g_test_add_func ("/revising/names-count-on", test_names_count_on);
  g_test_add_func ("/revising/between-stories", test_between_stories);
  g_test_add_func ("/revising/classic-signs-stay-signs", test_classic_signs_stay_signs);
  g_test_add_func ("/revising/pasting-choices", test_pasting_choices);
  g_test_add_func ("/revising/splitting", test_splitting);
  g_test_add_func ("/revising/keys", test_keys);
  g_test_add_func ("/revising/giving-a-key", test_giving_a_key);
  return g_test_run ();
}
