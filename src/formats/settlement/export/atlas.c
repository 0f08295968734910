#include "formats/settlement/export/atlas.h"

#include <glib/gi18n.h>

#include "formats/story/web-files.h"

static void
put_words (JsonBuilder *builder, const TsSettlement *town)
{
  ts_json_begin_object (builder, "words");
  ts_json_put_string (builder, "place", _ ("Places"));
  ts_json_put_string (builder, "person", _ ("People"));
  ts_json_put_string (builder, "faction", _ ("Factions"));
  ts_json_put_string (builder, "road", _ ("Roads"));
  ts_json_put_string (builder, "event", _ ("History"));
  ts_json_put_string (builder, "search", _ ("Search"));
  ts_json_put_string (builder, "contents", _ ("Contents"));
  /* Translators: %s is a number. */
  ts_json_put_string (builder, "found", _ ("Results: %s"));
  ts_json_put_string (builder, "empty", _ ("Nothing is known here yet."));
  ts_json_put_string (builder, "mentions", _ ("Also mentioned in"));
  ts_json_put_string (builder, "map", _ ("Map. The arrow keys move it, and plus and minus zoom."));
  ts_json_put_string (builder, "zoomIn", _ ("Zoom In"));
  ts_json_put_string (builder, "zoomOut", _ ("Zoom Out"));
  ts_json_put_string (builder, "fit", _ ("Show the Whole Map"));
  /* Translators: %s is a number of metres. */
  ts_json_put_string (builder, "metres", _ ("%s m"));
  /* Translators: on a road. %s is the town that it leads to. */
  ts_json_put_string (builder, "toward", _ ("To %s"));
  ts_json_put_string (builder, "warning",
                      town->is_for_players ? "" : _ ("The game master’s copy, with secrets"));
  json_builder_end_object (builder);
}

static void
append_data (GString *page, const TsSettlement *town, const TsExportOptions *options)
{
  g_autoptr (JsonBuilder) builder = json_builder_begin_object (json_builder_new ());
  g_autoptr (TsEraMap) map = ts_era_map_new (town, town->size);

  put_words (builder, town);
  ts_atlas_put_entries (builder, town, map);
  ts_atlas_put_map (builder, map, options->palette);
  ts_web_append_json (page, builder);
}

/* By which the page's policy allows its own script and style, and no other. */
static char *
dup_digest (const char *text)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);
  guint8 digest[32];
  gsize length = sizeof digest;

  g_checksum_update (checksum, (const guchar *) text, -1);
  g_checksum_get_digest (checksum, digest, &length);
  return g_base64_encode (digest, length);
}

static void
append_head (GString *page, const TsSettlement *town, const char *script)
{
  g_autofree char *style = ts_web_load ("atlas.css");
  g_autofree char *style_digest = dup_digest (style), *script_digest = dup_digest (script);
  g_autofree char *name = ts_settlement_dup_text (town, TS_PART_TOWN_NAME, 0);
  g_autofree char *title = g_markup_escape_text (name, -1);
  /* Translators: the code of your language, such as “de” or “pt-BR”. */
  g_autofree char *language = g_markup_escape_text (C_ ("language of the atlas", "en"), -1);

  g_string_append_printf (
      page,
      "<!DOCTYPE html>\n<html lang=\"%s\">\n<head>\n<meta charset=\"utf-8\">\n"
      "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; img-src data:; "
      "style-src 'sha256-%s'; script-src 'sha256-%s'; base-uri 'none'; form-action 'none'\">\n"
      "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
      "<link rel=\"icon\" href=\"data:,\">\n<title>%s</title>\n<style>%s</style>\n</head>\n",
      language, style_digest, script_digest, title, style);
}

static gboolean
is_empty (const TsSettlement *town)
{
  return town->places->len + town->people->len + town->history->len == 0;
}

GBytes *
ts_atlas_export (gconstpointer settlement, const TsExportOptions *options)
{
  g_autofree char *script = ts_web_load ("atlas-painter.js atlas-map.js atlas-pages.js atlas.js");
  g_autofree char *body = ts_web_load ("atlas.html");
  g_autofree char *no_script = g_markup_escape_text (
      _ ("To read this atlas, open it in a web browser with JavaScript turned on."), -1);
  GString *page = g_string_new (NULL);

  if (options->is_only_discovered && is_empty (settlement))
    ts_export_warn (
        options, "%s",
        _ ("Nothing that the players may know is marked as discovered, so the atlas has only the map and the roads."));

  append_head (page, settlement, script);
  g_string_append_printf (page, "<body>\n<noscript>%s</noscript>\n%s", no_script, body);
  g_string_append (page, "<script type=\"application/json\" id=\"atlas\">");
  append_data (page, settlement, options);
  g_string_append_printf (page, "</script>\n<script>%s</script>\n</body>\n</html>\n", script);
  return g_string_free_to_bytes (page);
}
