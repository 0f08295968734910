/* Random stories with state, exported as Twee and read back, play as they did. */
#include "base/random.h"
#include "formats/story/story-file.h"
#include "formats/twine/twine.h"
#include "support/stories.h"
#include "json/splice.h"

#define N_STORIES 300
#define N_WALKS 6
#define N_STEPS 12

static const char *const ids[] = { "0",          "StoryInit", "a|b->c",
                                   " [x] {y}\\", "钥匙",      "::</script>\"'" };

static const char *const words[] = {
  "Rain",
  "the door",
  " ",
  " ",
  " ",
  "  ",
  "\n",
  "\n\n",
  "\n\n\n",
  "\t",
  "[[x]]",
  "<<run 1>>",
  "::",
  "\n:: a\n",
  "$gold",
  "_t",
  "</script>",
  "|",
  "->",
  "''",
  "//",
  "\"\"\"",
  "/\\*",
  "&amp;",
  "{{a}}",
  "\\\\",
  "@@",
  "!",
  "#",
  "----",
  "1.",
  "(set: $a to 1)",
  "`",
  "é",
  "\u00a0",
  "http://a.example",
  "<br>",
  "==",
  " *soft* ",
  " **loud {gold}** ",
  "{gold}",
  "{имя}",
  "{lamp}",
  "{gold * 2 - _n}",
  "{when(lamp, 'a', '<b>')}",
};

static const char *const conditions[] = {
  "lamp",
  "not lamp",
  "gold",
  "gold > 2 and not lamp",
  "gold / 2 == _n or lamp",
  "имя == '[[<<$x>>]]'",
  "visited('0')",
  "not visited('钥匙')",
  "min(gold, 3) < max(_n, 2)",
  "lamp == (gold > 1)",
  "not (gold or _n)",
};

static const char *const changes[] = {
  "gold += 1",
  "gold -= 2; _n = gold / _n",
  "lamp = not lamp",
  "gold = 2d6 - gold",
  "имя = '[[<<$x>>]]'",
  "имя = ' a\n''b'''",
  "_n = when(lamp and d2 == 1, d4, -gold * 3)",
  "lamp = visited('0')",
};

#define PICK(random, list) (list)[ts_random_below ((random), G_N_ELEMENTS (list))]

static void
add_words (TsRandom *random, GString *text, guint depth)
{
  for (guint n = ts_random_below (random, 6); n > 0; n--)
    if (depth < 2 && ts_random_below (random, 5) == 0)
      {
        g_string_append_printf (text, "{if %s}", PICK (random, conditions));
        add_words (random, text, depth + 1);
        g_string_append (text, ts_random_below (random, 2) ? "{else}" : "");
        add_words (random, text, depth + 1);
        g_string_append (text, "{end}");
      }
    else
      g_string_append (text, PICK (random, words));
}

static void
put (GString *json, const char *key, const char *text)
{
  g_autofree char *quoted = ts_json_quote (text);

  g_string_append_printf (json, "\"%s\": %s,\n", key, quoted);
}

static void
put_words (TsRandom *random, GString *json, const char *key, const char *first)
{
  g_autoptr (GString) text = g_string_new (first);

  add_words (random, text, 0);
  put (json, key, text->str);
}

static void
put_option (TsRandom *random, GString *json)
{
  g_string_append_c (json, '{');
  put (json, "nextnode", PICK (random, ids));
  if (ts_random_below (random, 6))
    put_words (random, json, "text", "Go");
  if (ts_random_below (random, 2))
    put (json, "if", PICK (random, conditions));
  if (ts_random_below (random, 2))
    put (json, "set", PICK (random, changes));
  if (ts_random_below (random, 4) == 0)
    put_words (random, json, "locked", "No");
  g_string_append (json, ts_random_below (random, 4) ? "}," : "\"once\": true},");
}

static char *
make_story (guint64 seed)
{
  TsRandom random = ts_random_stream (seed, "story");
  GString *json = g_string_new (
      "{\"variables\": {\"gold\": -1, \"_n\": 0, \"lamp\": false, \"имя\": \"$a\"}, \"game\": {");

  for (gsize i = 0; i < G_N_ELEMENTS (ids); i++)
    {
      g_autofree char *id = ts_json_quote (ids[i]);

      g_string_append_printf (json, "%s: {", id);
      put_words (&random, json, "textbody", "");
      if (ts_random_below (&random, 4) == 0)
        put_words (&random, json, "optionbody", "1: Left, 2: Right, 3: Up, 4: Down, 5: ");
      if (ts_random_below (&random, 2))
        put (json, "set", PICK (&random, changes));
      g_string_append (json, "\"options\": [");
      for (guint n = ts_random_below (&random, 4) + (i == 0); n > 0; n--)
        put_option (&random, json);
      g_string_append (json, "]},\n");
    }
  return g_string_free (g_string_append (json, "}}"), FALSE);
}

static void
describe_text (GString *out, const TsStyled *styled)
{
  g_string_append_printf (out, "«%s»", styled->text ? styled->text : "");
  for (guint i = 0; styled->stretches && i < styled->stretches->len; i++)
    {
      const TsStretch *stretch = &g_array_index (styled->stretches, TsStretch, i);

      g_string_append_printf (out, "%u-%u:%u", stretch->start, stretch->end, stretch->style);
    }
}

static char *
walk (TsStory *story, guint64 seed)
{
  TsRandom random = ts_random_stream (seed, "walk");
  g_autoptr (TsPlay) play = ts_play_start (story, seed, NULL, NULL);
  GString *seen = g_string_new (NULL);

  for (guint step = 0; step < N_STEPS; step++)
    {
      g_autoptr (TsScene) scene = ts_scene_new (play);
      const TsChoice *choice =
          scene->n_choices ? &scene->choices[ts_random_below (&random, scene->n_choices)] : NULL;

      g_assert_null (ts_play_get_node (play)->flaw);
      describe_text (seen, &scene->text);
      describe_text (seen, &scene->prompt);
      for (guint i = 0; i < scene->n_choices; i++)
        {
          describe_text (seen, &scene->choices[i].label);
          describe_text (seen, &scene->choices[i].reason);
        }
      if (choice && !choice->reason.text)
        {
          ts_play_unref (play);
          play = ts_play_choose (scene->play, choice->key, NULL, NULL);
        }
    }
  return g_string_free (seen, FALSE);
}

static guint
count_in (TsSource *source, const char *part)
{
  gsize length;
  const char *bytes = ts_source_get_text (source, &length);
  g_autofree char *text = g_strndup (bytes, length);
  g_auto (GStrv) parts = g_strsplit (text, part, -1);

  return g_strv_length (parts) - 1;
}

static void
try_story (guint64 seed)
{
  g_autofree char *json = make_story (seed);
  g_autoptr (GFile) file = g_file_new_for_path ("a.tale");
  g_autoptr (TsSource) source = ts_source_new_from_string ("a.tale", json);
  g_autoptr (TsStory) story = ts_story_new (source, NULL);
  g_autoptr (GBytes) bytes = ts_story_export_twee (&(TsStoryFile){ file, .story = story }, NULL);
  g_autoptr (TsSource) twee = ts_source_new ("a.twee", bytes);
  g_auto (TsConversion) conversion = ts_conversion_begin (twee);
  g_autoptr (TsSource) converted = ts_twine_convert (&conversion, NULL, NULL, NULL);
  g_autoptr (TsStory) back = ts_story_new (converted, NULL);

  if (ts_problems_get_length (conversion.import->problems) > 0)
    g_error ("%s", ts_problems_get (conversion.import->problems, 0)->message);
  g_assert_cmpuint (ts_story_count_nodes (back), ==, G_N_ELEMENTS (ids));
  g_assert_cmpuint (count_in (ts_story_get_source (back), "\"once\": true"), ==,
                    count_in (source, "\"once\": true"));
  g_assert_cmpuint (count_in (converted, "_once_"), ==, 0);

  for (guint i = 0; i < N_WALKS; i++)
    {
      g_autofree char *before = walk (story, i);
      g_autofree char *after = walk (back, i);

      if (!g_str_equal (after, before))
        g_error ("Story %u shows\n%s\nbut read back\n%s", (guint) seed, before, after);
    }
}

static void
test_random_stories (void)
{
  for (guint seed = 0; seed < N_STORIES; seed++)
    try_story (seed);
}

int
main (int argc, char **argv)
{
  ts_test_init (&argc, &argv);
  g_test_add_func ("/twee/round-trip", test_random_stories);
  return g_test_run ();
}
