#include "story/edit/clips.h"

#include <glib/gi18n.h>

#include "story/edit/definitions.h"
#include "story/edit/edit-private.h"
#include "story/edit/walk.h"
#include "story/prompt.h"
#include "json/copy.h"

/* The passage of a clip whose choices are what was copied. No passage can be given this name. */
#define CHOICES " choices"

/* Copying */

static TsStory *
open_clip (const char *text)
{
  g_autoptr (TsSource) source = ts_source_new_from_string ("", text);

  return ts_story_new (source, NULL);
}

/* Starts a line of an object, or of members that are to be put into one. */
static GString *
append_name (GString *json, const char *name, guint depth)
{
  g_autofree char *quoted = ts_json_quote (name);

  if (json->len > 0)
    g_string_append (json, json->str[json->len - 1] == '{' ? "\n" : ",\n");
  for (guint i = 0; i < depth; i++)
    g_string_append_c (json, '\t');
  g_string_append (json, quoted);
  return g_string_append (json, ": ");
}

typedef struct
{
  TsStory *clip;
  GHashTable *names;
} Needs;

static void
note_variables (const TsVisit *visit, gpointer data)
{
  const Needs *self = data;
  g_autofree char *text =
      visit->role <= TS_ROLE_VARIABLE
          ? ts_json_dup_text (ts_story_get_source (self->clip), visit->value, NULL)
          : NULL;
  g_autoptr (GArray) mentions = NULL;

  if (text && visit->role == TS_ROLE_VARIABLE)
    g_hash_table_add (self->names, g_strdup (g_strstrip (text)));
  if (!text || visit->role > TS_ROLE_EXPRESSION)
    return;

  mentions = ts_find_mentions (self->clip, text, visit->role == TS_ROLE_TEXT);
  for (TS_EACH (const TsMention, mention, mentions))
    if (mention->kind == TS_NAME_VARIABLE)
      g_hash_table_add (self->names, ts_token_dup (&mention->token));
}

/* variables may be NULL. */
static char *
wrap (const TsStory *story, const char *variables, const char *game)
{
  GString *json = g_string_new ("{\n");

  if (ts_story_has_markup (story))
    g_string_append_printf (json, "\t\"talestead\": %u,\n", ts_story_get_format (story));
  if (variables)
    g_string_append_printf (json, "\t\"variables\": %s\n\t},\n", variables);
  g_string_append_printf (json, "\t\"game\": %s\n\t}\n}\n", game);
  return g_string_free (json, FALSE);
}

/* game lacks its closing brace. */
static char *
finish_clip (TsStory *story, const char *game)
{
  g_autofree char *bare = wrap (story, NULL, game);
  g_autoptr (TsStory) clip = open_clip (bare);
  g_autoptr (GHashTable) names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GString) variables = g_string_new ("{");
  TsSource *source = ts_story_get_source (story);
  const TsJsonSpan *defined = ts_json_find (source, ts_story_get_root (story), "variables");

  if (!clip || !defined || defined->kind != TS_JSON_OBJECT)
    return g_steal_pointer (&bare);

  ts_story_walk (clip, note_variables, &(Needs){ clip, names });
  for (TS_JSON_EACH (variable, defined))
    {
      g_autofree char *name = ts_json_dup_name (source, variable, NULL);

      if (g_hash_table_contains (names, name))
        ts_json_append_value (append_name (variables, name, 2), source, variable, 2, NULL);
    }
  return wrap (story, variables->len > 1 ? variables->str : NULL, game);
}

char *
ts_clip_passages (TsStory *story, const char *const *ids)
{
  g_autoptr (GString) game = g_string_new ("{");

  for (guint i = 0; ids[i]; i++)
    ts_json_append_value (append_name (game, ids[i], 2), ts_story_get_source (story),
                          ts_story_get_span (story, ts_story_find (story, ids[i])), 2,
                          (const char *[]){ "pin", NULL });
  return finish_clip (story, game->str);
}

/* A choice with no text of its own takes its label from the prompt, which stays behind. */
static void
keep_label (TsEdit *edit, const char *id, guint option)
{
  const TsNode *node = ts_edit_get_node (edit->story, id);
  g_autoptr (TsPrompt) prompt =
      node->options[option].text.written ? NULL : ts_prompt_parse (node->prompt.written, node);
  const char *label = prompt ? ts_prompt_get_label (prompt, option) : NULL;

  if (label)
    ts_edit_write_member (edit, &(TsAddress){ id, (int) option, "text" }, label);
}

char *
ts_clip_option (TsStory *story, const char *node, guint option)
{
  g_autoptr (GString) game = g_string_new ("{\n\t\t\"" CHOICES "\": { \"options\": {");
  g_auto (TsEdit) edit = ts_edit_begin (story);
  g_auto (TsStage) stage = { 0 };

  keep_label (&edit, node, option);
  if (!ts_stage_open (&stage, &edit, node))
    return NULL;

  stage.options = ts_stage_look_inside (&stage, stage.options);
  ts_json_append_value (append_name (game, stage.node->options[option].key, 3), stage.source,
                        ts_stage_find_option (&stage, option), 3, NULL);
  return finish_clip (story, g_string_append (game, "\n\t\t} }")->str);
}

/* Pasting */

/* The first of "name_2", "name_3"… that neither story has. */
static char *
find_free_variable (const TsStory *story, const TsStory *clip, const char *name)
{
  for (guint n = 2;; n++)
    {
      g_autofree char *other = g_strdup_printf ("%s_%u", name, n);

      if (!ts_edit_find_variable (story, other) && !ts_edit_find_variable (clip, other))
        return g_steal_pointer (&other);
    }
}

static void
rename_variables (TsEdit *clip, const TsStory *story)
{
  g_autoptr (GHashTable) names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  TsVariables *variables = ts_story_get_variables (clip->story);

  for (guint i = 0; i < ts_variables_count (variables); i++)
    {
      const TsVariable *variable = ts_variables_get (variables, i);
      const TsVariable *namesake = ts_edit_find_variable (story, variable->name);

      if (namesake && namesake->type != variable->type)
        g_hash_table_insert (names, g_strdup (variable->name),
                             find_free_variable (story, clip->story, variable->name));
    }
  ts_edit_rename_all (clip, &(TsRename){ TS_NAME_VARIABLE, .many = names });
}

/* Names that differ only in their number count on from where the last one stopped. */
static void
rename_passages (TsEdit *clip, const TsStory *story)
{
  g_autoptr (GHashTable) names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  g_autoptr (GHashTable) lasts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < ts_story_count_nodes (clip->story); i++)
    {
      const char *id = ts_story_get_id (clip->story, i), *last;
      char *stem, *other = NULL;

      if (ts_story_find (story, id) == TS_NO_NODE)
        continue;

      stem = ts_number_id (id, 1);
      *strrchr (stem, ' ') = '\0';
      last = g_hash_table_lookup (lasts, stem);
      for (guint n = 1; !other || ts_story_find (story, other) != TS_NO_NODE ||
                        ts_story_find (clip->story, other) != TS_NO_NODE;
           n++)
        {
          g_free (other);
          other = ts_number_id (last ? last : id, n);
        }
      g_hash_table_insert (lasts, stem, other);
      g_hash_table_insert (names, g_strdup (id), other);
    }
  ts_edit_rename_all (clip, &(TsRename){ TS_NAME_PASSAGE, .many = names });
}

/* Adds those members of the clip's owner that the story's lacks, after one of them or last. */
static void
add_members (TsEdit *self, const TsStory *clip, const char *owner, const char *after)
{
  TsSource *source = ts_story_get_source (clip);
  const TsJsonSpan *from = ts_json_find (source, ts_story_get_root (clip), owner), *to;
  g_autoptr (GString) json = g_string_new (NULL);
  g_autofree char *first = NULL;
  g_auto (TsStage) stage = { 0 };

  if (!from || from->kind != TS_JSON_OBJECT)
    return;

  for (TS_JSON_EACH (member, from))
    {
      g_autofree char *name = ts_json_dup_name (source, member, NULL);

      if (g_str_equal (owner, "variables") && ts_edit_find_variable (self->story, name))
        continue;
      ts_json_append_value (first ? append_name (json, name, 0) : json, source, member, 0, NULL);
      first = first ? first : g_steal_pointer (&name);
    }

  if (first)
    ts_edit_prepare_member (self, &(TsAddress){ NULL, TS_NO_OPTION, owner }, "{}");
  if (!first || !ts_stage_open (&stage, self, NULL))
    return;

  to = ts_json_find (stage.source, stage.root, owner);
  if (to->kind == TS_JSON_OBJECT)
    ts_splice_insert (stage.splices, to,
                      after ? ts_stage_find_named (&stage, to, after) : ts_json_last (to), first,
                      json->str);
  ts_stage_commit (&stage, self);
}

static void
add_choices (TsEdit *self, TsEdit *clip, const char *node)
{
  g_auto (TsStage) stage = { 0 };

  if (!ts_stage_open (&stage, clip, CHOICES))
    return;

  for (guint i = 0; i < stage.node->n_own_options && !self->error; i++)
    {
      const TsOption *option = &stage.node->options[i];
      gboolean keeps_key = !g_ascii_isdigit (*option->key) &&
                           !ts_node_find_option (ts_edit_get_node (self->story, node), option->key);
      g_autoptr (GString) json = g_string_new (NULL);

      ts_json_append_value (json, stage.source, ts_stage_find_option (&stage, i), 0, NULL);
      ts_edit_insert_option (self, node, keeps_key ? option->key : NULL,
                             option->text.written ? option->text.written : "", json->str);
    }
}

static GStrv
add_passages (TsEdit *self, TsEdit *clip, const char *after)
{
  g_autofree char *start = ts_edit_dup_start (self);
  g_autoptr (GStrvBuilder) ids = g_strv_builder_new ();

  rename_passages (clip, self->story);
  add_members (self, clip->story, "game", after);
  ts_edit_keep_start (self, start);
  for (guint i = 0; i < ts_story_count_nodes (clip->story); i++)
    g_strv_builder_add (ids, ts_story_get_id (clip->story, i));
  return g_strv_builder_end (ids);
}

GStrv
ts_edit_paste (TsEdit *self, const char *node, const char *text)
{
  g_autoptr (TsStory) story = open_clip (text);
  g_auto (TsEdit) clip = story ? ts_edit_begin (story) : (TsEdit){ 0 };
  g_auto (GStrv) ids = NULL;
  gboolean is_choices = story && ts_story_find (story, CHOICES) != TS_NO_NODE;

  if (!story)
    {
      ts_edit_fail (self, _ ("Copy some passages or a choice first."));
      return NULL;
    }

  if (ts_story_get_format (story) != ts_story_get_format (self->story) || (is_choices && !node))
    {
      ts_edit_raise_format (&clip);
      ts_edit_raise_format (self);
    }
  rename_variables (&clip, self->story);
  add_members (self, clip.story, "variables", NULL);
  if (is_choices)
    add_choices (self, &clip, node);
  ids = is_choices ? g_new0 (char *, 1) : add_passages (self, &clip, node);

  if (clip.error)
    ts_edit_fail (self, "%s", clip.error->message);
  return self->error ? NULL : g_steal_pointer (&ids);
}
