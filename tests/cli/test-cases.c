/* Runs talestead-cli on each case in a file: test-cases CLI CASES.json
 *
 * A case's members, with paths relative to tests/fixtures and {out} for a scratch folder:
 *   run      the arguments               before   lists of arguments to run first
 *   cwd      the working folder          stdin    text to type
 *   exit     the status, 0 if absent     says     a pattern that the output matches
 *   json     a part of the output: objects may have more members, and "*" matches anything
 *   codes    exactly these problem codes problem  a part of one of the problems
 *   entries  size to its table's entries, with "*N" after one that has N faces */
#include <json-glib/json-glib.h>

#include "support/scratch.h"

static char *cli;

typedef struct
{
  int status;
  char *out;
  char *err;
} Outcome;

static void
outcome_clear (Outcome *outcome)
{
  g_free (outcome->out);
  g_free (outcome->err);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Outcome, outcome_clear)

static Outcome
run (JsonObject *test, JsonArray *arguments)
{
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE |
                                 G_SUBPROCESS_FLAGS_STDERR_PIPE);
  g_autoptr (GFile) cwd =
      ts_test_fixture (json_object_get_string_member_with_default (test, "cwd", "."));
  g_autoptr (GFile) out = ts_test_scratch (".");
  g_autoptr (GPtrArray) argv = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  g_autoptr (GSubprocess) process = NULL;
  g_autoptr (GError) error = NULL;
  Outcome outcome = { 0 };

  g_mkdir_with_parents (g_file_peek_path (out), 0755);
  g_ptr_array_add (argv, g_strdup (cli));
  for (guint i = 0; i < json_array_get_length (arguments); i++)
    {
      GString *argument = g_string_new (json_array_get_string_element (arguments, i));

      g_string_replace (argument, "{out}", g_file_peek_path (out), 0);
      g_ptr_array_add (argv, g_string_free (argument, FALSE));
    }

  g_subprocess_launcher_set_cwd (launcher, g_file_peek_path (cwd));
  g_subprocess_launcher_setenv (launcher, "XDG_CONFIG_HOME", g_get_user_config_dir (), TRUE);
  g_subprocess_launcher_setenv (launcher, "XDG_DATA_HOME", g_get_user_data_dir (), TRUE);
  process = g_subprocess_launcher_spawnv (launcher, (const char *const *) argv->pdata, &error);
  g_assert_no_error (error);

  g_subprocess_communicate_utf8 (process,
                                 json_object_get_string_member_with_default (test, "stdin", ""),
                                 NULL, &outcome.out, &outcome.err, &error);
  g_assert_no_error (error);
  if (!g_subprocess_get_if_exited (process) || strstr (outcome.err, "Sanitizer"))
    g_error ("The program crashed: %s", outcome.err);

  outcome.status = g_subprocess_get_exit_status (process);
  return outcome;
}

static gboolean fits (JsonNode *want, JsonNode *got);

static gboolean
object_fits (JsonObject *want, JsonObject *got)
{
  g_autoptr (GList) names = json_object_get_members (want);

  for (GList *l = names; l; l = l->next)
    if (!fits (json_object_get_member (want, l->data), json_object_get_member (got, l->data)))
      return FALSE;
  return TRUE;
}

static gboolean
array_fits (JsonArray *want, JsonArray *got)
{
  if (json_array_get_length (want) != json_array_get_length (got))
    return FALSE;

  for (guint i = 0; i < json_array_get_length (want); i++)
    if (!fits (json_array_get_element (want, i), json_array_get_element (got, i)))
      return FALSE;
  return TRUE;
}

static gboolean
fits (JsonNode *want, JsonNode *got)
{
  if (!got)
    return FALSE;
  if (JSON_NODE_HOLDS_OBJECT (want))
    return JSON_NODE_HOLDS_OBJECT (got) &&
           object_fits (json_node_get_object (want), json_node_get_object (got));
  if (JSON_NODE_HOLDS_ARRAY (want))
    return JSON_NODE_HOLDS_ARRAY (got) &&
           array_fits (json_node_get_array (want), json_node_get_array (got));
  if (json_node_get_value_type (want) == G_TYPE_STRING &&
      g_str_equal (json_node_get_string (want), "*"))
    return TRUE;
  return json_node_equal (want, got);
}

static gboolean
some_fits (JsonNode *want, JsonArray *candidates)
{
  for (guint i = 0; i < json_array_get_length (candidates); i++)
    if (fits (want, json_array_get_element (candidates, i)))
      return TRUE;
  return FALSE;
}

static gboolean
all_among (JsonArray *these, JsonArray *those)
{
  for (guint i = 0; i < json_array_get_length (these); i++)
    if (!some_fits (json_array_get_element (these, i), those))
      return FALSE;
  return TRUE;
}

static gboolean
codes_fit (JsonArray *want, JsonArray *problems)
{
  g_autoptr (JsonArray) got = json_array_new ();

  for (guint i = 0; i < json_array_get_length (problems); i++)
    json_array_add_string_element (
        got, json_object_get_string_member (json_array_get_object_element (problems, i), "code"));
  return all_among (want, got) && all_among (got, want);
}

static JsonArray *
describe_entries (JsonArray *entries)
{
  JsonArray *texts = json_array_new ();

  for (guint i = 0; i < json_array_get_length (entries); i++)
    {
      JsonObject *entry = json_array_get_object_element (entries, i);
      const char *text = json_object_get_string_member (entry, "text");
      int faces = (int) json_object_get_int_member (entry, "faces");
      g_autofree char *weighted = g_strdup_printf ("%s*%d", text, faces);

      json_array_add_string_element (texts, faces > 1 ? weighted : text);
    }
  return texts;
}

static gboolean
entries_fit (JsonObject *want, JsonArray *tables)
{
  g_autoptr (JsonObject) got = json_object_new ();

  for (guint i = 0; i < json_array_get_length (tables); i++)
    {
      JsonObject *table = json_array_get_object_element (tables, i);

      json_object_set_array_member (
          got, json_object_get_string_member (table, "size"),
          describe_entries (json_object_get_array_member (table, "entries")));
    }
  return object_fits (want, got);
}

static gboolean
member_holds (const char *name, JsonNode *want, const Outcome *outcome)
{
  static const char *const inputs[] = { "name", "run", "before", "cwd", "stdin", "exit", NULL };
  g_autofree char *all = g_strconcat (outcome->out, outcome->err, NULL);
  g_autoptr (JsonNode) root = NULL;
  JsonObject *got;

  if (g_strv_contains (inputs, name))
    return TRUE;
  if (g_str_equal (name, "says"))
    return g_regex_match_simple (json_node_get_string (want), all,
                                 G_REGEX_DOTALL | G_REGEX_CASELESS, 0);

  root = json_from_string (outcome->out, NULL);
  if (!root || !JSON_NODE_HOLDS_OBJECT (root))
    return FALSE;

  got = json_node_get_object (root);
  if (g_str_equal (name, "codes"))
    return codes_fit (json_node_get_array (want), json_object_get_array_member (got, "problems"));
  if (g_str_equal (name, "problem"))
    return some_fits (want, json_object_get_array_member (got, "problems"));
  if (g_str_equal (name, "entries"))
    return entries_fit (json_node_get_object (want), json_object_get_array_member (got, "tables"));
  return g_str_equal (name, "json") && fits (want, root);
}

static void
run_before (JsonArray *commands, guint index, JsonNode *arguments, gpointer test)
{
  g_auto (Outcome) outcome = run (test, json_node_get_array (arguments));

  g_assert_cmpint (outcome.status, ==, 0);
}

static void
test_case (gconstpointer data)
{
  JsonObject *test = (JsonObject *) data;
  g_autoptr (GList) names = json_object_get_members (test);
  g_auto (Outcome) outcome = { 0 };

  if (json_object_has_member (test, "before"))
    json_array_foreach_element (json_object_get_array_member (test, "before"), run_before, test);

  outcome = run (test, json_object_get_array_member (test, "run"));
  if (outcome.status != json_object_get_int_member_with_default (test, "exit", 0))
    g_test_fail_printf ("exit status %d", outcome.status);
  for (GList *l = names; l; l = l->next)
    if (!member_holds (l->data, json_object_get_member (test, l->data), &outcome))
      g_test_fail_printf ("“%s” does not hold", (char *) l->data);

  if (g_test_failed ())
    g_printerr ("%s\n%s%s\n", g_test_get_path (), outcome.out, outcome.err);
}

int
main (int argc, char **argv)
{
  g_autoptr (JsonParser) parser = json_parser_new ();
  g_autoptr (GError) error = NULL;
  JsonArray *cases;

  ts_test_init (&argc, &argv);
  g_assert_cmpint (argc, ==, 3);
  cli = g_canonicalize_filename (argv[1], NULL);
  json_parser_load_from_file (parser, argv[2], &error);
  g_assert_no_error (error);

  cases = json_node_get_array (json_parser_get_root (parser));
  for (guint i = 0; i < json_array_get_length (cases); i++)
    {
      JsonObject *test = json_array_get_object_element (cases, i);
      g_autofree char *path = g_strconcat ("/", json_object_get_string_member (test, "name"), NULL);

      g_strcanon (path + 1, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS, '-');
      g_test_add_data_func (path, test, test_case);
    }
  return g_test_run ();
}
