/* Writes a story as Twee 3 for SugarCube. */
#include "formats/story/story-file.h"
#include "formats/twine/book.h"
#include "formats/twine/twee-links.h"
#include "formats/twine/twee-parts.h"
#include "formats/twine/twine.h"
#include "story/look.h"
#include "story/lowering.h"
#include "story/map/layout.h"
#include "json/splice.h"

#define SUGARCUBE_VERSION "2.37.3"

/* Twine's boxes are squares of 100, so rows need more room than on our map. */
#define MARGIN 100
#define ROW_STRETCH 1.75

typedef struct
{
  TsTwee twee;
  GString *out;
} Writer;

/* Twine's importer takes a bracket for the start of a header's tags or JSON, even after a
 * backslash. */
static char *
dup_without_brackets (const char *id)
{
  return g_strdelimit (g_strdelimit (ts_twee_on_one_line (id), "[{", '('), "]}", ')');
}

/* One for each node, and then each TsTweeExtra. Ids that need no change have first pick. */
static GStrv
name_passages (TsStory *story)
{
  static const char *const extras[TS_TWEE_N_EXTRAS] = { "Missing passage", "Everywhere",
                                                        "Talestead script", "Talestead styles" };
  guint n = ts_story_count_nodes (story);
  GStrv names = g_new0 (char *, n + TS_TWEE_N_EXTRAS + 1);
  g_autoptr (GHashTable) taken = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < n + TS_TWEE_N_EXTRAS; i++)
    {
      const char *id = i < n ? ts_story_get_id (story, i) : extras[i - n];
      g_autofree char *base = dup_without_brackets (id);
      gboolean is_own = i < n && g_str_equal (base, id);

      names[i] = g_strdup (base);
      for (guint copy = 2; !*names[i] || ts_is_among (names[i], TS_SPECIAL_PASSAGES) ||
                           g_hash_table_contains (taken, names[i]) ||
                           (!is_own && ts_story_find (story, names[i]) != TS_NO_NODE);
           copy++)
        {
          g_free (names[i]);
          names[i] = g_strstrip (g_strdup_printf ("%s %u", base, copy));
          is_own = FALSE;
        }
      g_hash_table_add (taken, names[i]);
    }
  return names;
}

/* For a story with no lasting id: the same for as long as it keeps its title, author and opening.
 */
static char *
make_ifid (TsStory *story, const char *title)
{
  const char *author = ts_story_get_author (story);
  g_autofree char *identity =
      g_strjoin ("\n", title, author ? author : "",
                 ts_story_get_node (story, ts_story_get_start (story))->text.written, NULL);
  g_autofree char *sum = g_compute_checksum_for_string (G_CHECKSUM_SHA256, identity, -1);
  g_autofree char *ifid =
      g_strdup_printf ("%.8s-%.4s-4%.3s-a%.3s-%.12s", sum, sum + 8, sum + 12, sum + 15, sum + 18);

  return g_ascii_strup (ifid, -1);
}

static void
put_special_passages (Writer *self, const TsStoryFile *file)
{
  TsStory *story = file->story;
  const TsVariables *variables = ts_story_get_variables (story);
  g_autofree char *whole_title = ts_story_file_dup_public_title (file);
  g_autofree char *title = ts_twee_on_one_line (whole_title);
  g_autofree char *ifid = ts_story_get_lasting_id (story)
                              ? g_strdup (ts_story_get_lasting_id (story))
                              : make_ifid (story, title);
  g_autofree char *start = ts_json_quote (self->twee.names[ts_story_get_start (story)]);
  g_autofree char *author = ts_twee_write_words (ts_story_get_author (story));

  g_string_append_printf (
      self->out,
      ":: StoryTitle\n%s%s\n\n:: StoryData\n{\n  \"ifid\": \"%s\",\n  \"format\": \"SugarCube\",\n"
      "  \"format-version\": \"" SUGARCUBE_VERSION "\",\n  \"start\": %s,\n  \"zoom\": 1,\n"
      "  \"creator\": \"" TS_TWEE_CREATOR "\"\n}\n",
      *title == ':' ? " " : "", title, ifid, start);
  if (*author)
    g_string_append_printf (
        self->out, "\n:: StoryAuthor {\"position\":\"250,25\",\"size\":\"100,100\"}\n%s\n", author);
  if (ts_variables_count (variables) > 0 || ts_twee_has_script (&self->twee))
    g_string_append (self->out, "\n:: StoryInit {\"position\":\"100,25\",\"size\":\"100,100\"}\n");

  for (guint i = 0; i < ts_variables_count (variables); i++)
    {
      const TsVariable *variable = ts_variables_get (variables, i);
      g_autofree char *name = ts_twee_write_variable (&self->twee, i);
      g_autofree char *value = ts_twee_write_constant (&self->twee, variable->initial);

      g_string_append_printf (self->out, "<<set %s to %s>>\n", name, value);
    }
  if (!ts_twee_has_script (&self->twee))
    return;

  g_string_append_printf (
      self->out,
      "<<begin `random(1, 999999999)`>>\n"
      "\n:: StoryCaption {\"position\":\"400,25\",\"size\":\"100,100\"}\n<<stats>>\n"
      "\n:: %s {\"position\":\"550,25\",\"size\":\"100,100\"}\n",
      ts_twee_get_name (&self->twee, TS_TWEE_EVERYWHERE));
  ts_twee_put_everywhere (&self->twee, self->out);
}

/* Readers look for the last brace and bracket of a header, so its JSON holds none. */
static void
put_metadata (Writer *self, const char *key, const char *text)
{
  g_autofree char *line = text ? ts_twee_on_one_line (text) : NULL;
  g_autofree char *json = line ? ts_json_quote (line) : NULL;

  if (json)
    g_string_append_printf (self->out, ",\"%s\":", key);
  for (const char *p = json; p && *p; p++)
    if (strchr ("{}[]<", *p))
      g_string_append_printf (self->out, "\\u%04x", *p);
    else
      g_string_append_c (self->out, *p);
}

static void
put_header (Writer *self, const TsNode *node, const TsLayout *layout)
{
  g_string_append (self->out, "\n:: ");
  for (const char *p = self->twee.names[node->index]; *p; p++)
    g_string_append_printf (self->out, "%s%c", *p == '\\' ? "\\" : "", *p);

  g_string_append_printf (self->out, " {\"position\":\"%d,%d\",\"size\":\"100,100\"",
                          (int) (layout->places[node->index].x - layout->bounds.left) + MARGIN,
                          (int) (ts_layout_get_y (layout, node->index) * ROW_STRETCH) + 2 * MARGIN);
  put_metadata (self, "title", node->title);
  put_metadata (self, "outcome", ts_outcome_to_string (node->outcome));
  g_string_append (self->out, "}\n");
}

GBytes *
ts_story_export_twee (gconstpointer story_file, const TsExportOptions *options)
{
  const TsStoryFile *file = story_file;
  guint n = ts_story_count_nodes (file->story);
  g_auto (GStrv) names = name_passages (file->story);
  g_autoptr (TsOutline) outline = ts_outline_new (file->story, NULL);
  g_autoptr (TsLayout) layout = ts_layout_new (outline, NULL);
  g_autoptr (GHashTable) marks = g_hash_table_new (NULL, NULL);
  Writer self = { { file->story, names, marks }, g_string_new (NULL) };

  put_special_passages (&self, file);
  for (guint i = 0; i < n; i++)
    {
      g_autoptr (TsNode) node =
          ts_lower_node (ts_node_new (file->story, i, NULL), file->story, NULL);

      self.twee.node = i;
      put_header (&self, node, layout);
      (ts_twee_has_script (&self.twee) ? ts_twee_put_parts : ts_twee_put_links) (&self.twee,
                                                                                 self.out, node);
    }
  if (ts_twee_has_script (&self.twee))
    ts_twee_put_script (&self.twee, self.out);
  return g_string_free_to_bytes (self.out);
}
