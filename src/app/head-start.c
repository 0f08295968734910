#include "app/head-start.h"

#include "app/widgets/drawing-task.h"
#include "formats/settlement/words/word-files.h"
#include "interim-resources.h"

#define THEME_PATH "/org/gtk/libgtk/theme/Default/gtk.css"

#define SMALL_LETTERS "abcdefghiklmnoprstuvwy"
#define CAPITALS "ABCDEFGHLMNOPRSTUW"
#define DIGITS "0123456789"

#define START TS_FIRST_START_PAGE
#define STORY TS_FIRST_STORY
#define TOWN TS_FIRST_BUILDER

/* Each is the font of a label with those style classes, and the glyphs that are likeliest in it. */
static const struct
{
  TsFirstWindow windows;
  const char *classes[3];
  PangoWeight weight;
  const char *glyphs;
} fonts[] = {
  { START | STORY | TOWN, { NULL }, PANGO_WEIGHT_BOLD, SMALL_LETTERS CAPITALS },
  { START | STORY | TOWN, { "subtitle" }, PANGO_WEIGHT_NORMAL, SMALL_LETTERS },
  { START | TOWN, { NULL }, PANGO_WEIGHT_NORMAL, SMALL_LETTERS CAPITALS DIGITS },
  { START | TOWN, { "heading" }, PANGO_WEIGHT_BOLD, "" },
  { START, { "wordmark" }, PANGO_WEIGHT_SEMIBOLD, "Talestd" },
  { STORY, { "serif-sample", "prose" }, PANGO_WEIGHT_NORMAL, SMALL_LETTERS CAPITALS },
  { STORY, { "serif-sample", "prompt" }, PANGO_WEIGHT_NORMAL, SMALL_LETTERS },
  { STORY, { "serif-sample", "passage-title" }, PANGO_WEIGHT_SEMIBOLD, SMALL_LETTERS },
  { TOWN, { "caption" }, PANGO_WEIGHT_NORMAL, SMALL_LETTERS CAPITALS DIGITS },
  { TOWN, { "caption" }, PANGO_WEIGHT_BOLD, SMALL_LETTERS DIGITS },
  { TOWN, { "settlement-name" }, PANGO_WEIGHT_BOLD, "" },
  { TOWN, { "place-name" }, PANGO_WEIGHT_BOLD, "" },
};

static TsFirstWindow first_window;
static PangoContext *contexts[G_N_ELEMENTS (fonts)];
static cairo_scaled_font_t *loaded[G_N_ELEMENTS (fonts)];
static GThread *font_thread;

/* GTK parses its whole theme on starting, and libadwaita drops it unused a moment later. That is a
 * tenth of the time to the first frame, and no call prevents it, so a few lines stand in for the
 * theme meanwhile. If a later GTK keeps its theme elsewhere, only the saving is lost. */
void
ts_head_start_init_gtk (void)
{
  gtk_init ();

  /* With GTK_THEME set, libadwaita leaves the styling to GTK. The lookup also makes GTK register
   * its resources, which would otherwise come later and so win. */
  if (g_getenv ("GTK_THEME") || !g_resources_get_info (THEME_PATH, 0, NULL, NULL, NULL))
    return;

  ts_interim_register_resource ();
  gtk_settings_get_default ();
  ts_interim_unregister_resource ();
}

/* Fonts */

static gpointer
open_fonts (gpointer unused)
{
  for (gsize i = 0; i < G_N_ELEMENTS (fonts); i++)
    {
      PangoFont *font;

      if (!contexts[i])
        continue;

      pango_font_metrics_unref (pango_context_get_metrics (contexts[i], NULL, NULL));
      font =
          pango_context_load_font (contexts[i], pango_context_get_font_description (contexts[i]));
      if (font)
        loaded[i] = cairo_scaled_font_reference (
            pango_cairo_font_get_scaled_font (PANGO_CAIRO_FONT (font)));
      g_clear_object (&font);
      g_clear_object (&contexts[i]);
    }
  return NULL;
}

/* cairo keeps the glyphs that it has drawn, and unlike Pango it serves any thread. */
static void
draw_glyphs (void)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 1000, 40);
  cairo_t *cr = cairo_create (surface);

  for (gsize i = 0; i < G_N_ELEMENTS (fonts); i++)
    if (loaded[i])
      {
        cairo_set_scaled_font (cr, loaded[i]);
        cairo_move_to (cr, 0, 30);
        cairo_show_text (cr, fonts[i].glyphs);
        g_clear_pointer (&loaded[i], cairo_scaled_font_destroy);
      }
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
}

static PangoContext *
new_context (const char *const *classes, PangoWeight weight)
{
  g_autoptr (GtkWidget) label =
      g_object_ref_sink (g_object_new (GTK_TYPE_LABEL, "css-classes", classes, NULL));
  PangoContext *context = gtk_widget_create_pango_context (label);
  g_autoptr (PangoFontDescription) font =
      pango_font_description_copy (pango_context_get_font_description (context));

  pango_font_description_set_weight (font, weight);
  pango_context_set_font_description (context, font);
  return context;
}

/* The rest */

/* In the order that they are needed, and on one thread, so that of two cores the main thread keeps
 * one to itself. */
static void
load_rest (GTask *task, gpointer icon_theme, gpointer data, GCancellable *cancellable)
{
  if (first_window == TS_FIRST_BUILDER)
    ts_lexicon_unref (ts_lexicon_load_built_in ());
  gtk_icon_theme_has_icon (icon_theme, "open-menu-symbolic");
  draw_glyphs ();
  g_task_return_boolean (task, TRUE);
}

void
ts_head_start_load_fonts (TsFirstWindow window)
{
  first_window = window;
  for (gsize i = 0; i < G_N_ELEMENTS (fonts); i++)
    if (fonts[i].windows & window)
      contexts[i] = new_context (fonts[i].classes, fonts[i].weight);
  font_thread = g_thread_new ("fonts", open_fonts, NULL);
}

void
ts_head_start_load_rest (void)
{
  g_autoptr (GTask) task =
      g_task_new (gtk_icon_theme_get_for_display (gdk_display_get_default ()), NULL, NULL, NULL);

  g_thread_join (g_steal_pointer (&font_thread));
  ts_drawing_task_run (task, load_rest);
}
