#include "app/reader/story-font.h"

#include "document/work.h"

#define KEY "ts-story-font"

typedef struct
{
  TsStoryFile *story;
  char *name; /* of its file and its font together */
  PangoFontMap *map;
} Load;

static void
load_free (Load *self)
{
  ts_story_file_unref (self->story);
  g_free (self->name);
  g_clear_object (&self->map);
  g_free (self);
}

static void
load (Load *self, GError **error)
{
  self->map = ts_story_file_load_font (self->story, error);
}

/* A font that fails is the checker's to report. */
static void
on_loaded (GtkWidget *window, Load *self, const GError *error)
{
  if (self->map && g_strcmp0 (g_object_get_data (G_OBJECT (window), KEY), self->name) == 0)
    gtk_widget_set_font_map (window, self->map);
}

void
ts_story_font_load (GtkWidget *window, TsStoryFile *story, const char *path)
{
  static const TsWork loading = { TS_WORK_FUNCS (load, on_loaded, load_free) };
  g_autofree char *uri = path ? g_file_get_uri (story->file) : NULL;
  g_autofree char *name = path ? g_strconcat (uri, " ", path, NULL) : NULL;

  if (g_strcmp0 (g_object_get_data (G_OBJECT (window), KEY), name) == 0)
    return;

  g_object_set_data_full (G_OBJECT (window), KEY, g_strdup (name), g_free);
  gtk_widget_set_font_map (window, pango_cairo_font_map_get_default ());
  if (path)
    ts_work_start (&loading, TS_NEW (Load, ts_story_file_ref (story), g_steal_pointer (&name)),
                   window);
}
