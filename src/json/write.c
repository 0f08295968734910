#include "json/write.h"

void
ts_json_put_string (JsonBuilder *builder, const char *name, const char *text)
{
  if (text)
    json_builder_add_string_value (json_builder_set_member_name (builder, name), text);
  else
    ts_json_put_null (builder, name);
}

void
ts_json_put_int (JsonBuilder *builder, const char *name, gint64 number)
{
  json_builder_add_int_value (json_builder_set_member_name (builder, name), number);
}

void
ts_json_put_bool (JsonBuilder *builder, const char *name, gboolean value)
{
  json_builder_add_boolean_value (json_builder_set_member_name (builder, name), value);
}

void
ts_json_put_null (JsonBuilder *builder, const char *name)
{
  json_builder_add_null_value (json_builder_set_member_name (builder, name));
}

void
ts_json_put_strings (JsonBuilder *builder, const char *name, const char *const *texts)
{
  if (!texts)
    {
      ts_json_put_null (builder, name);
      return;
    }
  ts_json_begin_array (builder, name);
  for (; *texts; texts++)
    json_builder_add_string_value (builder, *texts);
  json_builder_end_array (builder);
}

void
ts_json_put_uints (JsonBuilder *builder, const char *name, const GArray *numbers)
{
  if (!numbers)
    {
      ts_json_put_null (builder, name);
      return;
    }
  ts_json_begin_array (builder, name);
  for (guint i = 0; i < numbers->len; i++)
    json_builder_add_int_value (builder, g_array_index (numbers, guint, i));
  json_builder_end_array (builder);
}

void
ts_json_begin_array (JsonBuilder *builder, const char *name)
{
  json_builder_begin_array (json_builder_set_member_name (builder, name));
}

void
ts_json_begin_object (JsonBuilder *builder, const char *name)
{
  json_builder_begin_object (json_builder_set_member_name (builder, name));
}

static void
put_if_known (JsonBuilder *builder, const char *name, guint number)
{
  if (number > 0)
    ts_json_put_int (builder, name, number);
  else
    ts_json_put_null (builder, name);
}

void
ts_json_put_route (JsonBuilder *builder, const TsRoute *route)
{
  ts_json_put_strings (builder, "route", route ? (const char *const *) route->keys : NULL);
  ts_json_put_uints (builder, "rolls", route ? route->rolls : NULL);
  ts_json_put_strings (builder, "answers", route ? (const char *const *) route->answers : NULL);
}

void
ts_json_put_problems (JsonBuilder *builder, const char *name, const TsProblems *problems)
{
  ts_json_begin_array (builder, name);
  for (guint i = 0; i < ts_problems_get_length (problems); i++)
    {
      const TsProblem *problem = ts_problems_get (problems, i);
      g_autofree char *message = ts_problem_explain (problem);

      json_builder_begin_object (builder);
      ts_json_put_string (builder, "severity", ts_problem_is_error (problem) ? "error" : "warning");
      ts_json_put_string (builder, "code", ts_problem_get_code_name (problem));
      ts_json_put_string (builder, "message", message);
      ts_json_put_string (builder, "file", problem->file);
      put_if_known (builder, "line", problem->position.line);
      put_if_known (builder, "column", problem->position.column);
      ts_json_put_string (builder, "node", problem->node);
      ts_json_put_string (builder, "option", problem->option);
      ts_json_put_route (builder, problem->route);
      ts_json_put_strings (builder, "variables",
                           problem->variables ? (const char *const *) problem->variables
                                              : (const char *[]){ NULL });
      json_builder_end_object (builder);
    }
  json_builder_end_array (builder);
}

char *
ts_json_to_text (JsonBuilder *builder, gboolean pretty)
{
  g_autoptr (JsonGenerator) generator = json_generator_new ();
  g_autoptr (JsonNode) root = json_builder_get_root (builder);
  GString *text = g_string_new (NULL);

  json_generator_set_pretty (generator, pretty);
  json_generator_set_root (generator, root);
  json_generator_to_gstring (generator, text);

  /* json-glib 1.6 leaves this one control character bare, which is not JSON. */
  g_string_replace (text, "\x1f", "\\u001f", 0);
  return g_string_free (g_string_append_c (text, '\n'), FALSE);
}
