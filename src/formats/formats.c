#include "formats/formats.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "base/file.h"
#include "formats/gamebook/gamebook-pdf.h"
#include "formats/settlement/export/atlas.h"
#include "formats/settlement/export/handout.h"
#include "formats/settlement/export/map-export.h"
#include "formats/settlement/export/settlement-export.h"
#include "formats/settlement/export/vault.h"
#include "formats/story/proofing-copy.h"
#include "formats/story/story-export.h"
#include "formats/story/story-file.h"
#include "formats/story/story-html.h"
#include "formats/twine/twine.h"
#include "settlement/map/siting.h"
#include "settlement/players.h"

static const TsFormat formats[] = {
  { N_ ("Stories"), { "tale", "json" }, TS_FORMAT_STORY, ts_story_export_text },
  { N_ ("Playable Web Page"), { "html", "htm" }, TS_FORMAT_STORY, ts_story_export_html },
  { N_ ("Gamebook to Print"),
    { "pdf" },
    TS_FORMAT_STORY,
    ts_story_export_gamebook,
    TS_USES_PAPER,
    N_ ("This story is too long for a gamebook, which can have 5,000 passages and 200,000 paragraphs.") },
  { N_ ("Proofing Copy"), { "md" }, TS_FORMAT_STORY, ts_story_export_proof_markdown },
  { N_ ("Proofing Copy in Plain Text"), { "txt" }, TS_FORMAT_STORY, ts_story_export_proof_text },
  { N_ ("Twee for Twine"), { "twee", "tw" }, TS_FORMAT_STORY, ts_story_export_twee },
  { N_ ("Picture of the Map"), { "svg" }, TS_FORMAT_STORY, ts_story_export_svg },
  { N_ ("Graphviz Graph"), { "dot" }, TS_FORMAT_STORY, ts_story_export_dot },
  { N_ ("Tables"),
    { "json", "txt", "text", "md", "markdown", "csv", "tsv", "xlsx", "ods" },
    TS_FORMAT_TABLES,
    NULL },
  { N_ ("Settlements"), { "settlement" }, TS_FORMAT_SETTLEMENT, ts_settlement_export_own },
  { N_ ("PDF Handout"),
    { "pdf" },
    TS_FORMAT_SETTLEMENT,
    ts_handout_export_pdf,
    TS_USES_MAP | TS_USES_PAPER | TS_USES_NEWS },
  { N_ ("Atlas as a Web Page"),
    { "html", "htm" },
    TS_FORMAT_SETTLEMENT,
    ts_atlas_export,
    TS_USES_PALETTE | TS_USES_DISCOVERED,
    .key = "atlas" },
  { N_ ("Plain Text"),
    { "txt" },
    TS_FORMAT_SETTLEMENT,
    ts_settlement_export_text,
    TS_USES_CENSUS | TS_USES_NEWS },
  { N_ ("Markdown"),
    { "md" },
    TS_FORMAT_SETTLEMENT,
    ts_settlement_export_markdown,
    TS_USES_CENSUS | TS_USES_NEWS },
  { N_ ("Obsidian Vault"),
    { "" },
    TS_FORMAT_SETTLEMENT,
    .uses = TS_USES_PALETTE,
    .key = "obsidian",
    .write_folder = ts_vault_export },
  { N_ ("CSV Spreadsheet"),
    { "csv" },
    TS_FORMAT_SETTLEMENT,
    ts_settlement_export_csv,
    TS_USES_CENSUS },
  { N_ ("PNG Map"),
    { "png" },
    TS_FORMAT_SETTLEMENT,
    ts_map_export_png,
    TS_USES_MAP | TS_USES_WIDTH | TS_USES_BARE | TS_USES_GRID | TS_USES_AROUND,
    .check = ts_map_export_check },
  { N_ ("SVG Map"),
    { "svg" },
    TS_FORMAT_SETTLEMENT,
    ts_map_export_svg,
    TS_USES_MAP | TS_USES_BARE | TS_USES_GRID | TS_USES_AROUND,
    .check = ts_map_export_check },
  { N_ ("VTT Battle Map"),
    { "dd2vtt" },
    TS_FORMAT_SETTLEMENT,
    ts_map_export_vtt,
    TS_USES_MAP | TS_USES_WIDTH | TS_USES_GRID | TS_USES_AROUND,
    .check = ts_map_export_check_vtt },
  { N_ ("GeoJSON Map"),
    { "geojson" },
    TS_FORMAT_SETTLEMENT,
    ts_map_export_geojson,
    TS_USES_ERA | TS_USES_ORIGIN },
  { N_ ("Story of the Town"), { "tale" }, TS_FORMAT_SETTLEMENT, ts_settlement_export_tale },
  { N_ ("Story as a Web Page"),
    { "html", "htm" },
    TS_FORMAT_SETTLEMENT,
    ts_settlement_export_html },
};

const TsFormat ts_format_any_story = { N_ ("Stories"),
                                       { "tale", "json", "twee", "tw", "twee3", "html", "htm" },
                                       TS_FORMAT_STORY };

const TsFormat *
ts_format_get_writable (TsFormatKind kind, guint index)
{
  for (gsize i = 0; i < G_N_ELEMENTS (formats); i++)
    if (formats[i].kind == kind && formats[i].write && index-- == 0)
      return &formats[i];
  return NULL;
}

const TsFormat *
ts_format_get_default (TsFormatKind kind)
{
  for (gsize i = 0; i < G_N_ELEMENTS (formats); i++)
    if (formats[i].kind == kind)
      return &formats[i];
  g_assert_not_reached ();
}

const TsFormat *
ts_format_find (TsFormatKind kind, const char *file_name)
{
  const char *dot = strrchr (file_name, '.');
  g_autofree char *suffix = g_ascii_strdown (dot ? dot + 1 : "", -1);

  for (gsize i = 0; i < G_N_ELEMENTS (formats); i++)
    if (formats[i].kind == kind && !formats[i].key && g_strv_contains (formats[i].suffixes, suffix))
      return &formats[i];
  return NULL;
}

const TsFormat *
ts_format_find_by_key (const char *key)
{
  for (gsize i = 0; i < G_N_ELEMENTS (formats); i++)
    if (formats[i].key && g_ascii_strcasecmp (formats[i].key, key) == 0)
      return &formats[i];
  return NULL;
}

char *
ts_format_list_writable (TsFormatKind kind)
{
  GString *list = g_string_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (formats); i++)
    if (formats[i].kind == kind && formats[i].write && !formats[i].key)
      for (const char *const *suffix = formats[i].suffixes; *suffix; suffix++)
        g_string_append_printf (list, "%s.%s", list->len > 0 ? ", " : "", *suffix);
  return g_string_free (list, FALSE);
}

GPtrArray *
ts_format_list_exports (TsFormatKind kind)
{
  GPtrArray *list = g_ptr_array_new ();

  for (const TsFormat *format = ts_format_get_default (kind) + 1;
       format < formats + G_N_ELEMENTS (formats); format++)
    if (format->kind == kind && (format->write || format->write_folder))
      g_ptr_array_add (list, (gpointer) format);
  return list;
}

void
ts_export_warn (const TsExportOptions *options, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  if (options && options->warnings)
    g_ptr_array_add (options->warnings, g_strdup_vprintf (format, args));
  va_end (args);
}

/* A game master who has marked an event would otherwise not know why it is missing. */
static TsSettlement *
prepare_discovered (const TsSettlement *settlement, const TsExportOptions *options)
{
  TsSettlement *found = ts_settlement_as_discovered (settlement);
  guint n_marked = 0;

  for (TS_EACH (const TsEvent, event, settlement->history))
    n_marked += event->is_discovered;
  if (n_marked > found->history->len)
    ts_export_warn (
        options, "%s",
        _ ("Some events that are marked as discovered are left out. They are secret or still to come, or they speak of something that the players have not found."));
  return found;
}

TsSettlement *
ts_export_prepare_settlement (const TsSettlement *settlement, const TsExportOptions *options)
{
  if (options->is_only_discovered)
    return prepare_discovered (settlement, options);
  return options->is_for_players || options->contents == TS_CONTENTS_NEWS
             ? ts_settlement_for_players (settlement)
             : ts_settlement_with_map (settlement);
}

GBytes *
ts_format_write (const TsFormat *self, gconstpointer subject, const TsExportOptions *options,
                 GError **error)
{
  const TsExportOptions *given = options ? options : &(TsExportOptions){ 0 };
  g_autoptr (TsSettlement) town =
      self->kind == TS_FORMAT_SETTLEMENT ? ts_export_prepare_settlement (subject, given) : NULL;
  GBytes *bytes;

  if (self->check && !self->check (town ? town : subject, given, error))
    return NULL;
  bytes = self->write (town ? town : subject, given);
  if (!bytes)
    ts_fail (error, TS_ERROR_LIMIT, "%s",
             self->limit ? _ (self->limit)
                         : _ ("There is not enough memory for this. Choose a smaller size."));
  return bytes;
}

gboolean
ts_format_save (const TsFormat *self, gconstpointer subject, const TsExportOptions *options,
                GFile *file, GCancellable *cancellable, GError **error)
{
  gboolean is_own = self == ts_format_get_default (self->kind);
  TsExportOptions given = options ? *options : (TsExportOptions){ 0 };
  g_autoptr (TsReport) report = NULL;
  g_autoptr (GBytes) bytes = NULL;

  if (self->write_folder)
    {
      g_autoptr (TsSettlement) town = ts_export_prepare_settlement (subject, &given);

      return self->write_folder (town, &given, file, cancellable, error);
    }
  if (self->kind == TS_FORMAT_STORY && !ts_story_file_may_write (subject, file, is_own, error))
    return FALSE;
  if (self->kind == TS_FORMAT_STORY && !is_own && given.warnings)
    given.report = report = ts_story_export_check (subject, &given, cancellable);
  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return FALSE;
  if (report)
    ts_story_export_warn_of_errors (report, &given);

  bytes = ts_format_write (self, subject, &given, error);
  if (!bytes || g_cancellable_set_error_if_cancelled (cancellable, error) ||
      !ts_file_write (file, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), error))
    return FALSE;

  if (self->kind == TS_FORMAT_STORY && is_own && ts_story_file_carries_assets (subject))
    ts_story_file_copy_assets (subject, file);
  return TRUE;
}
