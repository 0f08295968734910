#include "app/reader/story-font.h"

#include <fontconfig/fontconfig.h>
#include <freetype/freetype.h>
#include <freetype/tttables.h>
#include <pango/pangofc-fontmap.h>

#include "base/file.h"
#include "document/work.h"
#include "formats/story/asset.h"

#define FAMILY "Talestead Story Font"
#define KEY "ts-story-font"

typedef struct
{
  GFile *story;
  char *path;
  char *name; /* of both together */
  FcConfig *config;
} Load;

static void
load_free (Load *self)
{
  g_object_unref (self->story);
  g_free (self->path);
  g_free (self->name);
  g_clear_pointer (&self->config, FcConfigDestroy);
  g_free (self);
}

/* Pango cannot shape a WOFF file. FreeType unpacks one on opening, and table 0 is the whole font.
 */
static GBytes *
unpack (GBytes *packed)
{
  FT_Library library;
  FT_Face face;
  FT_ULong length = 0;
  g_autofree FT_Byte *data = NULL;
  gboolean is_read;

  if (FT_Init_FreeType (&library) != 0)
    return NULL;

  is_read = FT_New_Memory_Face (library, g_bytes_get_data (packed, NULL),
                                (FT_Long) g_bytes_get_size (packed), 0, &face) == 0 &&
            FT_Load_Sfnt_Table (face, 0, 0, NULL, &length) == 0;
  data = is_read ? g_malloc (length) : NULL;
  is_read = is_read && FT_Load_Sfnt_Table (face, 0, 0, data, &length) == 0;
  FT_Done_FreeType (library);
  return is_read ? g_bytes_new_take (g_steal_pointer (&data), length) : NULL;
}

/* Fontconfig takes only a path, and the file is then mapped, so it must be one that never changes.
 */
static GFile *
keep_copy (GBytes *font, GError **error)
{
  g_autofree char *name = g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, font);
  g_autoptr (GFile) folder =
      g_file_new_build_filename (g_get_user_cache_dir (), "talestead", "fonts", NULL);
  g_autoptr (GFile) copy = g_file_get_child (folder, name);

  g_file_make_directory_with_parents (folder, NULL, NULL);
  return g_file_query_exists (copy, NULL) ||
                 ts_file_write (copy, g_bytes_get_data (font, NULL), g_bytes_get_size (font), error)
             ? g_steal_pointer (&copy)
             : NULL;
}

static void
load (Load *self, GError **error)
{
  g_autoptr (GBytes) packed = ts_asset_read (self->story, TS_ASSET_FONT, self->path, NULL, error);
  g_autoptr (GBytes) font = packed ? unpack (packed) : NULL;
  g_autoptr (GFile) copy = font ? keep_copy (font, error) : NULL;
  FcFontSet *added;

  self->config = copy ? FcInitLoadConfigAndFonts () : NULL;
  if (!self->config ||
      !FcConfigAppFontAddFile (self->config, (const FcChar8 *) g_file_peek_path (copy)))
    return;

  added = FcConfigGetFonts (self->config, FcSetApplication);
  for (int i = 0; i < added->nfont; i++)
    {
      FcPatternDel (added->fonts[i], FC_FAMILY);
      FcPatternAddString (added->fonts[i], FC_FAMILY, (const FcChar8 *) FAMILY);
    }
}

/* A font that fails is the checker's to report. */
static void
on_loaded (GtkWidget *window, Load *self, const GError *error)
{
  g_autoptr (PangoFontMap) map = NULL;

  if (!self->config || g_strcmp0 (g_object_get_data (G_OBJECT (window), KEY), self->name) != 0)
    return;

  map = pango_cairo_font_map_new ();
  pango_fc_font_map_set_config (PANGO_FC_FONT_MAP (map), self->config);
  gtk_widget_set_font_map (window, map);
}

void
ts_story_font_load (GtkWidget *window, GFile *story, const char *path)
{
  static const TsWork loading = { TS_WORK_FUNCS (load, on_loaded, load_free) };
  g_autofree char *uri = path ? g_file_get_uri (story) : NULL;
  g_autofree char *name = path ? g_strconcat (uri, " ", path, NULL) : NULL;

  if (g_strcmp0 (g_object_get_data (G_OBJECT (window), KEY), name) == 0)
    return;

  g_object_set_data_full (G_OBJECT (window), KEY, g_strdup (name), g_free);
  gtk_widget_set_font_map (window, pango_cairo_font_map_get_default ());
  if (path)
    ts_work_start (&loading,
                   TS_NEW (Load, g_object_ref (story), g_strdup (path), g_steal_pointer (&name)),
                   window);
}

char *
ts_story_font_dup_families (const TsLook *look)
{
  return g_strconcat (look->font ? FAMILY "," : "", look->families, NULL);
}
