#include "formats/story/font-map.h"

#include <fontconfig/fontconfig.h>
#include <freetype/freetype.h>
#include <freetype/tttables.h>
#include <pango/pangofc-fontmap.h>

#include "formats/story/asset-cache.h"

#define FAMILY "Talestead Story Font"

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

static PangoFontMap *
font_map_new (FcConfig *config)
{
  FcFontSet *added = FcConfigGetFonts (config, FcSetApplication);
  PangoFontMap *map = pango_cairo_font_map_new ();

  for (int i = 0; i < added->nfont; i++)
    {
      FcPatternDel (added->fonts[i], FC_FAMILY);
      FcPatternAddString (added->fonts[i], FC_FAMILY, (const FcChar8 *) FAMILY);
    }
  pango_fc_font_map_set_config (PANGO_FC_FONT_MAP (map), config);
  return map;
}

PangoFontMap *
ts_story_file_load_font (const TsStoryFile *self, GError **error)
{
  const char *path = ts_story_get_look (self->story)->font;
  g_autoptr (GBytes) packed =
      path ? ts_story_file_read_asset (self, TS_ASSET_FONT, path, NULL, error) : NULL;
  g_autoptr (GBytes) font = packed ? unpack (packed) : NULL;
  g_autoptr (GFile) copy = font ? ts_asset_cache_keep (font, error) : NULL;
  FcConfig *config = copy ? FcInitLoadConfigAndFonts () : NULL;
  PangoFontMap *map =
      config && FcConfigAppFontAddFile (config, (const FcChar8 *) g_file_peek_path (copy))
          ? font_map_new (config)
          : NULL;

  g_clear_pointer (&config, FcConfigDestroy);
  return map;
}

char *
ts_look_dup_families (const TsLook *look)
{
  return g_strconcat (look->font ? FAMILY "," : "", look->families, NULL);
}
