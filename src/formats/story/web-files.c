#include "formats/story/web-files.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

#include "story/node.h"

#define FOLDER "/org/talestead/Talestead/web/"

char *
ts_web_load (const char *names)
{
  g_auto (GStrv) list = g_strsplit (names, " ", -1);
  GString *text = g_string_new (NULL);

  for (char **name = list; *name; name++)
    {
      g_autofree char *path = g_strconcat (FOLDER, *name, NULL);
      g_autoptr (GBytes) bytes = g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

      g_string_append (text, g_bytes_get_data (bytes, NULL));
    }
  return g_string_free (text, FALSE);
}

void
ts_web_append_json (GString *out, JsonBuilder *builder)
{
  g_autofree char *text = ts_json_to_text (json_builder_end_object (builder), FALSE);

  for (const char *p = text; *p; p++)
    if (*p == '<')
      g_string_append (out, "\\u003c");
    else
      g_string_append_c (out, *p);
}

void
ts_web_put_words (JsonBuilder *builder)
{
  ts_json_begin_object (builder, "words");
  ts_json_put_string (builder, "win", ts_outcome_describe (TS_OUTCOME_WIN));
  ts_json_put_string (builder, "lose", ts_outcome_describe (TS_OUTCOME_LOSE));
  ts_json_put_string (builder, "end", ts_outcome_describe (TS_OUTCOME_NONE));
  ts_json_put_string (builder, "halted", _ ("The Story Cannot Go On"));
  ts_json_put_string (builder, "stuck", _ ("None of this passage’s choices is available."));
  /* Translators: keep {found} and {all}, which become numbers. */
  ts_json_put_string (builder, "endings", _ ("Endings found: {found} of {all}"));
  ts_json_put_string (builder, "picture", _ ("Picture"));
  ts_json_put_string (builder, "noPicture", _ ("This picture cannot be shown."));
  ts_json_put_string (builder, "yes", _ ("yes"));
  ts_json_put_string (builder, "no", _ ("no"));
  ts_json_put_string (builder, "nothing", _ ("nothing"));
  ts_json_put_string (builder, "gained", _ ("Gained: %s"));
  ts_json_put_string (builder, "lost", _ ("Lost: %s"));
  ts_json_put_string (builder, "stat", C_ ("stat", "%s: %s"));
  ts_json_put_string (builder, "answered", _ ("%s — “%s”"));
  ts_json_put_string (builder, "longAnswer", _ ("An answer can have at most 200 characters."));
  ts_json_put_string (builder, "deepCalls",
                      _ ("Side scenes can be called inside each other at most 8 deep."));
  ts_json_put_string (
      builder, "divertCircle",
      _ ("Its diverts go round in a circle: 1,000 in a row have led to no passage that is shown."));
  json_builder_end_object (builder);
}
