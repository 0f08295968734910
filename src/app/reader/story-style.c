#include "app/reader/story-style.h"

#include "app/widgets/template.h"

#define KEY "ts-story-style"

/* A provider on a widget would not reach its children, so each is on the display, and its rules
 * begin with a class that only that widget has. */
typedef struct
{
  GdkDisplay *display;
  GtkCssProvider *provider;
  char *class_name;
  char *css;
} Sheet;

static void
sheet_free (Sheet *self)
{
  gtk_style_context_remove_provider_for_display (self->display,
                                                 GTK_STYLE_PROVIDER (self->provider));
  g_object_unref (self->provider);
  g_object_unref (self->display);
  g_free (self->class_name);
  g_free (self->css);
  g_free (self);
}

static Sheet *
get_sheet (GtkWidget *widget)
{
  static guint n_made;
  Sheet *self = g_object_get_data (G_OBJECT (widget), KEY);

  if (self)
    return self;

  self = TS_NEW (Sheet, g_object_ref (gtk_widget_get_display (widget)), gtk_css_provider_new (),
                 g_strdup_printf ("look-%u", ++n_made));
  g_object_set_data_full (G_OBJECT (widget), KEY, self, (GDestroyNotify) sheet_free);
  gtk_widget_add_css_class (widget, self->class_name);
  gtk_style_context_add_provider_for_display (self->display, GTK_STYLE_PROVIDER (self->provider),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION + 1);
  return self;
}

static void
append_template (GString *css, const char *path)
{
  g_autoptr (GBytes) bytes = g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

  g_string_append (css, g_bytes_get_data (bytes, NULL));
}

G_GNUC_PRINTF (3, 4)
static void
fill (GString *css, const char *blank, const char *format, ...)
{
  g_autofree char *value = NULL;
  va_list args;

  va_start (args, format);
  value = g_strdup_vprintf (format, args);
  va_end (args);
  g_string_replace (css, blank, value, 0);
}

static void
fill_colours (GString *css, const TsColours *colours)
{
  fill (css, "$page", "#%06x", colours->page);
  fill (css, "$surface", "#%06x", colours->surface);
  fill (css, "$text", "#%06x", colours->text);
  fill (css, "$accent", "#%06x", colours->accent);
  fill (css, "$on-accent", "#%06x", colours->on_accent);
  fill (css, "$win", "#%06x", colours->win);
  fill (css, "$lose", "#%06x", colours->lose);
  fill (css, "$backing", "#%06x", colours->backing);
}

void
ts_story_style_apply (GtkWidget *widget, const TsStoryTheme *theme, const TsStoryStyle *style)
{
  static const char *const headings[] = {
    [TS_HEADING_BOLD] = "",
    [TS_HEADING_ITALIC] = "font-style: italic; font-weight: normal;",
    [TS_HEADING_CAPITALS] = "text-transform: uppercase; letter-spacing: 0.08em;",
  };
  Sheet *sheet = get_sheet (widget);
  g_autoptr (GString) css = g_string_new (NULL);
  g_autofree char *families = ts_families_to_css (style->families ? style->families : "inherit");

  append_template (css, TS_RESOURCE_PATH "/reader/look-shapes.css.in");
  if (!style->keeps_system_colours)
    append_template (css, TS_RESOURCE_PATH "/reader/look-colours.css.in");
  if (!style->keeps_system_colours && style->colours_header)
    g_string_append_printf (css, ".%s headerbar { background: $surface; color: $text; }",
                            sheet->class_name);

  fill (css, "$scope", ".%s .%s", sheet->class_name, style->page_class);
  fill (css, "$heading-colour", "%s", theme->colours_headings ? "$accent" : "$text");
  fill (css, "$heading-style", "%s", headings[theme->heading]);
  fill (css, "$radius", "%upx", theme->radius);
  fill (css, "$small-radius", "%upx", theme->radius * 3 / 5);
  /* A plain number multiplies the font's own spacing, of which some themes' fonts have none. */
  fill (css, "$leading", "%s", theme == ts_story_theme_get (0) ? "1.2" : "1.55em");
  fill (css, "$families", "%s", families);
  fill_colours (css, &style->colours);

  /* Loading restyles every window. */
  if (g_strcmp0 (sheet->css, css->str) == 0)
    return;
  g_free (sheet->css);
  sheet->css = g_strdup (css->str);
  gtk_css_provider_load_from_data (sheet->provider, sheet->css, -1);
}
