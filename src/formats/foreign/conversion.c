#include "formats/foreign/conversion.h"

#include <glib/gi18n.h>

#include "story/story.h"
#include "json/splice.h"

TsConversion
ts_conversion_begin (TsSource *source)
{
  return (TsConversion){ source, ts_import_new (), g_string_new (NULL), g_string_new (NULL) };
}

void
ts_conversion_clear (TsConversion *self)
{
  ts_import_unref (self->import);
  g_string_free (self->variables, TRUE);
  g_string_free (self->game, TRUE);
  g_free (self->id);
}

/* Starts a member on a line of its own, or with a depth of 0 on the same line. */
static void
put_json (GString *out, int depth, const char *name, const char *json)
{
  g_autofree char *quoted = ts_json_quote (name);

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

static void
put_option (GString *out, guint number, const TsNewOption *option)
{
  g_autofree char *key = g_strdup_printf ("%u", number);
  g_autofree char *target = ts_json_quote (option->target);

  put_json (out, 4, key, "{");
  put_text (out, 0, "text", option->text);
  put_json (out, 0, "nextnode", target);
  put_text (out, 0, "if", option->condition);
  put_text (out, 0, "set", option->set);
  put_text (out, 0, "locked", option->locked);
  if (option->once)
    put_json (out, 0, "once", "true");
  g_string_append (out, " }");
}

void
ts_conversion_add_passage (TsConversion *self, const TsNewPassage *passage, const GArray *options)
{
  g_autofree char *text = ts_json_quote (passage->text ? passage->text : "");
  GString *out = self->game;

  g_hash_table_insert (self->import->places, g_strdup (passage->id),
                       g_memdup2 (&passage->position, sizeof (TsPosition)));

  put_json (out, 2, passage->id, "{");
  put_text (out, 3, "title", passage->title);
  put_text (out, 3, "set", passage->set);
  put_text (out, 3, "image", passage->image);
  put_text (out, 3, "imagealt", passage->image_alt);
  put_json (out, 3, "textbody", text);
  put_text (out, 3, "optionbody", passage->prompt);
  if (options->len == 0)
    put_text (out, 3, "outcome", passage->outcome);
  else
    {
      put_json (out, 3, "options", "{");
      for (guint i = 0; i < options->len; i++)
        put_option (out, i + 1, &g_array_index (options, TsNewOption, i));
      g_string_append (out, "\n      }");
    }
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

  if (self->has_markup)
    put_json (out, 1, "talestead", "1");
  put_text (out, 1, "id", self->id);
  put_text (out, 1, "title", title);
  put_text (out, 1, "author", author);
  put_text (out, 1, "start", start);
  if (self->variables->len > 0)
    {
      put_json (out, 1, "variables", "{");
      g_string_append_printf (out, "%s\n  }", self->variables->str);
    }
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
