/* Writes a story as Twee 3 for SugarCube. */
#include "formats/story/story-file.h"
#include "formats/twine/book.h"
#include "formats/twine/twee-text.h"
#include "formats/twine/twine.h"
#include "story/map/layout.h"
#include "story/prompt.h"
#include "json/splice.h"

#define SUGARCUBE_VERSION "2.37.3"

/* Twine's boxes are squares of 100, so rows need more room than on our map. */
#define MARGIN 100
#define ROW_STRETCH 1.75

typedef struct
{
  TsTwee twee;
  GString *out;
  const char *nowhere; /* the name of no passage */
} Writer;

static char *
on_one_line (const char *text)
{
  GString *line = g_string_new (NULL);

  for (; *text; text = g_utf8_next_char (text))
    {
      gunichar c = g_utf8_get_char (text);

      g_string_append_unichar (
          line, g_unichar_iscntrl (c) || g_unichar_isspace (c) || c == 0xfeff ? ' ' : c);
    }
  return g_strstrip (g_string_free (line, FALSE));
}

/* One for each node, and then one for none. Ids that need no change have first pick. */
static GStrv
name_passages (TsStory *story)
{
  guint n = ts_story_count_nodes (story);
  GStrv names = g_new0 (char *, n + 2);
  g_autoptr (GHashTable) taken = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i <= n; i++)
    {
      const char *id = i < n ? ts_story_get_id (story, i) : "Missing passage";
      g_autofree char *base = on_one_line (id);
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

/* The same for each export of a story, for as long as it keeps its title, author and opening. */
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
  g_autofree char *whole_title = ts_story_file_dup_title (file);
  g_autofree char *title = on_one_line (whole_title);
  g_autofree char *ifid = make_ifid (story, title);
  g_autofree char *start = ts_json_quote (self->twee.names[ts_story_get_start (story)]);
  g_autofree char *author = ts_twee_write_words (ts_story_get_author (story));

  g_string_append_printf (
      self->out,
      ":: StoryTitle\n%s%s\n\n:: StoryData\n{\n  \"ifid\": \"%s\",\n  \"format\": \"SugarCube\",\n"
      "  \"format-version\": \"" SUGARCUBE_VERSION "\",\n  \"start\": %s,\n  \"zoom\": 1\n}\n",
      *title == ':' ? " " : "", title, ifid, start);
  if (*author)
    g_string_append_printf (
        self->out, "\n:: StoryAuthor {\"position\":\"250,25\",\"size\":\"100,100\"}\n%s\n", author);
  if (ts_variables_count (variables) > 0)
    g_string_append (self->out, "\n:: StoryInit {\"position\":\"100,25\",\"size\":\"100,100\"}\n");

  for (guint i = 0; i < ts_variables_count (variables); i++)
    {
      const TsVariable *variable = ts_variables_get (variables, i);
      g_autofree char *name = ts_twee_write_variable (&self->twee, i);
      g_autofree char *value = ts_twee_write_constant (&self->twee, variable->initial);

      g_string_append_printf (self->out, "<<set %s to %s>>\n", name, value);
    }
}

/* Readers look for the last brace and bracket of a header, so its JSON holds none. */
static void
put_metadata (Writer *self, const char *key, const char *text)
{
  g_autofree char *line = text ? on_one_line (text) : NULL;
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
    g_string_append_printf (self->out, "%s%c", strchr ("[]{}\\", *p) ? "\\" : "", *p);

  g_string_append_printf (self->out, " {\"position\":\"%d,%d\",\"size\":\"100,100\"",
                          (int) (layout->places[node->index].x - layout->bounds.left) + MARGIN,
                          (int) (ts_layout_get_y (layout, node->index) * ROW_STRETCH) + 2 * MARGIN);
  put_metadata (self, "title", node->title);
  put_metadata (self, "outcome", ts_outcome_to_string (node->outcome));
  g_string_append (self->out, "}\n");
}

static char *
write_label (const Writer *self, const TsNode *node, guint index)
{
  const TsOption *option = &node->options[index];
  g_autofree char *words = ts_markup_dup_words (&node->prompt);
  g_autoptr (TsPrompt) plain = NULL;
  g_autoptr (TsPrompt) marked = NULL;
  g_auto (TsSlip) slip = { 0 };
  TsMarkup markup;
  char *label;

  if (option->text.written && option->text.written[strspn (option->text.written, " \t\r\n")])
    return ts_twee_write_markup (&self->twee, &option->text, TRUE);

  plain = ts_prompt_parse (words, node);
  marked = ts_prompt_parse (node->prompt.written, node);
  if (!ts_prompt_get_label (plain, index))
    return ts_twee_write_words (option->key);

  markup =
      ts_markup_parse (self->twee.story, g_strdup (ts_prompt_get_label (marked, index)), &slip);
  label = markup.pieces ? ts_twee_write_markup (&self->twee, &markup, TRUE)
                        : ts_twee_write_words (ts_prompt_get_label (plain, index));
  ts_markup_clear (&markup);
  return label;
}

/* Twine draws arrows only for [[links]], but SugarCube tries what is in those as script. */
static gboolean
suits_brackets (const char *text, gboolean is_label)
{
  gunichar first = g_utf8_get_char (text);

  if (is_label && !(g_unichar_isalpha (first) && (!g_ascii_islower (*text) || strchr (text, ' '))))
    return FALSE;

  for (const char *p = text; *p; p++)
    if ((guchar) *p < 128 && !g_ascii_isalnum (*p) &&
        !(strchr (is_label ? " '" : " '_-", *p) || (strchr (",.!?", *p) && (p[1] == ' ' || !p[1]))))
      return FALSE;
  return !is_label || !g_regex_match_simple ("^(typeof|delete|new|void) ", text, 0, 0);
}

static void
put_link (Writer *self, const TsOption *option, const char *label, const char *changes)
{
  const char *target =
      option->fault ? self->nowhere : self->twee.names[ts_option_get_last_branch (option)->target];
  g_autofree char *quoted_label = ts_twee_quote (label);
  g_autofree char *quoted_target = ts_twee_quote (target);

  if (!suits_brackets (label, TRUE) || !suits_brackets (target, FALSE))
    g_string_append_printf (self->out, "<<link %s %s>>%s<</link>>", quoted_label, quoted_target,
                            changes);
  else if (*changes)
    g_string_append_printf (self->out, "<<link [[%s|%s]]>>%s<</link>>", label, target, changes);
  else
    g_string_append_printf (self->out, "[[%s|%s]]", label, target);
}

static void
put_option (Writer *self, const TsNode *node, guint index)
{
  const TsOption *option = &node->options[index];
  g_autofree char *label = write_label (self, node, index);
  g_autofree char *guard = ts_twee_write_condition (&self->twee, option->guard);
  g_autofree char *condition = ts_twee_write_condition (&self->twee, option->condition);
  g_autofree char *reason = ts_twee_write_markup (&self->twee, &option->locked, TRUE);
  g_autoptr (GString) changes = g_string_new (NULL);
  TsTwee leaving = self->twee;

  leaving.has_left = TRUE;
  ts_twee_append_sets (&leaving, changes, option->set);
  if (guard)
    g_string_append_printf (self->out, "<<if %s>>", guard);
  if (condition)
    g_string_append_printf (self->out, "<<if %s>>", condition);

  put_link (self, option, label, changes->str);

  /* The line end is inside, so that a hidden link leaves no gap. */
  if (condition || guard)
    g_string_append (self->out, "<br>");
  if (condition && option->locked.written)
    g_string_append_printf (self->out, "<<else>>" TS_TWEE_LOCKED "%s <small>%s</small></span><br>",
                            label, reason);
  g_string_append_printf (self->out, "%s%s%s\n", condition ? "<</if>>" : "", guard ? "<</if>>" : "",
                          (condition || guard) && index + 1 < node->n_options ? "\\" : "");
}

static void
put_passage (Writer *self, const TsNode *node)
{
  g_autofree char *text = ts_twee_write_markup (&self->twee, &node->text, FALSE);
  g_autofree char *prompt = ts_twee_write_markup (&self->twee, &node->prompt, FALSE);

  if (!node->fault)
    ts_twee_append_sets (&self->twee, self->out, node->set);
  if (node->image && ts_picture_path_is_local (node->image))
    {
      g_autofree char *path = g_markup_escape_text (node->image, -1);
      g_autofree char *line = on_one_line (node->image_alt ? node->image_alt : "");
      g_autofree char *alt = g_markup_escape_text (line, -1);

      g_string_append_printf (self->out, "<img src=\"%s\" alt=\"%s\">\n", path, alt);
    }

  g_string_append_printf (self->out, "%s\n", text);
  if (*prompt)
    g_string_append_printf (self->out, "\n" TS_TWEE_PROMPT "%s</div>", prompt);
  for (guint i = 0; i < node->n_options && !node->fault; i++)
    {
      if (i == 0)
        g_string_append_c (self->out, '\n');
      put_option (self, node, i);
    }
  if (self->out->str[self->out->len - 1] != '\n')
    g_string_append_c (self->out, '\n');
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
  Writer self = { { file->story, names, marks }, g_string_new (NULL), names[n] };

  put_special_passages (&self, file);
  for (guint i = 0; i < n; i++)
    {
      g_autoptr (TsNode) node = ts_node_new (file->story, i, NULL);

      self.twee.node = i;
      put_header (&self, node, layout);
      put_passage (&self, node);
    }
  return g_string_free_to_bytes (self.out);
}
