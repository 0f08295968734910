#include "formats/foreign/conversion.h"

#include <glib/gi18n.h>

#include "story/story.h"
#include "json/splice.h"

TsConversion
ts_conversion_begin (TsSource *source)
{
  return (TsConversion){ source, ts_import_new (), g_string_new (NULL), g_string_new (NULL),
                         g_string_new (NULL) };
}

void
ts_conversion_clear (TsConversion *self)
{
  ts_import_unref (self->import);
  g_string_free (self->variables, TRUE);
  g_string_free (self->game, TRUE);
  g_string_free (self->members, TRUE);
  g_free (self->id);
}

void
ts_conversion_begin_again (TsConversion *self)
{
  g_string_truncate (self->variables, 0);
  g_string_truncate (self->game, 0);
  g_string_truncate (self->members, 0);
  g_hash_table_remove_all (self->import->places);
  self->format = 0;
}

/* Starts a member on a line of its own, or with a depth of 0 on the same line. */
static void
put_json (GString *out, int depth, const char *name, const char *json)
{
  g_autofree char *quoted = json ? ts_json_quote (name) : NULL;

  if (!json)
    return;
  if (out->len > 0 && out->str[out->len - 1] != '{')
    g_string_append_c (out, ',');
  g_string_append_printf (out, "%c%*s%s: %s", depth > 0 ? '\n' : ' ', 2 * depth, "", quoted, json);
}

static void
put_text (GString *out, int depth, const char *name, const char *text)
{
  g_autofree char *quoted = text && *text ? ts_json_quote (text) : NULL;

  if (quoted)
    put_json (out, depth, name, quoted);
}

/* Keys are numbers, or for depth 2 letters. */
static void
put_options (TsConversion *self, GString *out, int depth, const GArray *options)
{
  put_json (out, depth - 1, "options", "{");
  for (guint i = 0; i < options->len; i++)
    {
      const TsNewOption *option = &g_array_index (options, TsNewOption, i);
      g_autofree char *key =
          depth == 2 ? g_strdup_printf ("%c", 'a' + i) : g_strdup_printf ("%u", i + 1);
      g_autofree char *target = option->target ? ts_json_quote (option->target) : NULL;

      put_json (out, depth, key, "{");
      put_text (out, 0, "text", option->text);
      put_json (out, 0, "nextnode", target ? target : option->destination);
      put_text (out, 0, "if", option->condition);
      put_text (out, 0, "ask", option->ask);
      put_json (out, 0, "set", option->set);
      put_text (out, 0, "locked", option->locked);
      put_json (out, 0, "once", option->once ? "true" : NULL);
      g_string_append (out, " }");
      if (option->ask || (!target && !option->destination))
        self->format = 2;
    }
  g_string_append_printf (out, "\n%*s}", 2 * (depth - 1), "");
}

void
ts_conversion_add_shared_options (TsConversion *self, const GArray *options)
{
  if (options->len > 0)
    put_options (self, self->members, 2, options);
}

void
ts_conversion_add_member (TsConversion *self, const char *name, const char *json)
{
  put_json (self->members, 1, name, json);
}

void
ts_conversion_add_passage (TsConversion *self, const TsNewPassage *passage, const GArray *options)
{
  g_autofree char *text = ts_json_quote (passage->text ? passage->text : "");
  g_autofree char *music = passage->music ? ts_json_quote (passage->music) : NULL;
  gboolean has_note = passage->note && *passage->note;
  GString *out = self->game;

  if (has_note || passage->chapter || passage->divert)
    self->format = 2;
  g_hash_table_insert (self->import->places, g_strdup (passage->id),
                       g_memdup2 (&passage->position, sizeof (TsPosition)));

  put_json (out, 2, passage->id, "{");
  put_text (out, 3, "title", passage->title);
  put_text (out, 3, "chapter", passage->chapter);
  put_text (out, 3, "note", passage->note);
  put_json (out, 3, "todo", has_note ? "true" : NULL);
  put_json (out, 3, "set", passage->set);
  put_json (out, 3, "divert", passage->divert);
  put_text (out, 3, "sound", passage->sound);
  put_json (out, 3, "music", music);
  put_text (out, 3, "image", passage->image);
  put_text (out, 3, "imagealt", passage->image_alt);
  put_json (out, 3, "textbody", text);
  put_text (out, 3, "optionbody", passage->prompt);
  if (options->len == 0)
    put_text (out, 3, "outcome", passage->outcome);
  else
    put_options (self, out, 4, options);
  g_string_append (out, "\n    }");
}

void
ts_conversion_add_variable (TsConversion *self, const char *name, const char *json)
{
  put_json (self->variables, 2, name, json);
}

void
ts_conversion_set_id (TsConversion *self, const char *id)
{
  g_free (self->id);
  self->id = id && g_uuid_string_is_valid (id) ? g_strdup (id) : NULL;
}

void
ts_conversion_report (TsConversion *self, const char *passage, TsPosition position,
                      TsProblemCode code, const char *message)
{
  TsProblem *problem = ts_problems_add (self->import->problems, ts_source_get_name (self->source),
                                        code, "%s", message);

  if (problem)
    {
      problem->node = g_strdup (passage);
      problem->position = position;
    }
}

void
ts_conversion_report_duplicate (TsConversion *self, const char *passage, TsPosition later,
                                TsPosition earlier)
{
  g_autofree char *shown = ts_quote (passage);
  g_autofree char *message = g_strdup_printf (
      _ ("There is already a passage called “%s”, on line %u. This one is used. Rename one of them."),
      shown, earlier.line);

  ts_conversion_report (self, passage, later, TS_PROBLEM_DUPLICATE_KEY, message);
}

TsSource *
ts_conversion_finish (TsConversion *self, const char *title, const char *author, const char *start)
{
  g_autoptr (GString) out = g_string_new ("{");

  if (self->format > 0)
    put_json (out, 1, "talestead", self->format == 1 ? "1" : "2");
  put_text (out, 1, "id", self->id);
  put_text (out, 1, "title", title);
  put_text (out, 1, "author", author);
  put_text (out, 1, "start", start);
  if (self->variables->len > 0)
    {
      put_json (out, 1, "variables", "{");
      g_string_append_printf (out, "%s\n  }", self->variables->str);
    }
  if (self->members->len > 0)
    g_string_append_printf (out, ",%s", self->members->str);
  put_json (out, 1, "game", "{");
  g_string_append (out, self->game->str);
  g_string_append (out, "\n  }\n}\n");
  return ts_source_new_from_string (ts_source_get_name (self->source), out->str);
}

gboolean
ts_picture_path_is_local (const char *path)
{
  return *path && !strchr ("/\\ ", *path) && !strpbrk (path, ":$\t\n\r") && !strstr (path, "..");
}
