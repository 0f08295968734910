#include "app/reader/appearance.h"

#include "app/reader/story-font.h"
#include "app/reader/story-style.h"
#include "app/widgets/writing-system.h"

/* In per cent. Each has a class in reader.css. */
static const int sizes[] = { 80, 90, 100, 115, 130, 150, 175, 200 };

static gsize
find_size (GSettings *settings)
{
  gsize i = 0;

  while (i + 1 < G_N_ELEMENTS (sizes) && sizes[i] < g_settings_get_int (settings, "text-size"))
    i++;
  return i;
}

static void
on_larger (GSimpleAction *action, GVariant *parameter, gpointer settings)
{
  g_settings_set_int (settings, "text-size",
                      sizes[MIN (find_size (settings) + 1, G_N_ELEMENTS (sizes) - 1)]);
}

static void
on_smaller (GSimpleAction *action, GVariant *parameter, gpointer settings)
{
  g_settings_set_int (settings, "text-size", sizes[MAX (find_size (settings), 1) - 1]);
}

static void
on_normal (GSimpleAction *action, GVariant *parameter, gpointer settings)
{
  g_settings_reset (settings, "text-size");
}

void
ts_appearance_add_actions (GActionMap *window, GSettings *settings)
{
  static const char *const keys[] = { "paper", "typeface", "mute", "show-variables" };
  static const GActionEntry actions[] = {
    { "larger-text", on_larger },
    { "smaller-text", on_smaller },
    { "normal-text", on_normal },
  };

  g_action_map_add_action_entries (window, actions, G_N_ELEMENTS (actions), settings);
  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    {
      g_autoptr (GAction) action = g_settings_create_action (settings, keys[i]);

      g_action_map_add_action (window, action);
    }
}

static void
set_class (GtkWidget *widget, const char *name, gboolean present)
{
  (present ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (widget, name);
}

static void
apply_look (GtkWidget *window, GSettings *settings, TsStoryFile *file, gboolean playing)
{
  static const TsThemePalette sepia = { 0xf5ecd7, 0xe9ddc0, 0x40321f, 0x8a4310 };
  AdwStyleManager *system = adw_style_manager_get_default ();
  const TsLook *own = ts_story_get_look (file->story);
  const TsLook plain = { ts_story_theme_get (0) };
  const TsLook *look = adw_style_manager_get_high_contrast (system) ? &plain : own;
  g_autofree char *paper = g_settings_get_string (settings, "paper");
  g_autofree char *typeface = g_settings_get_string (settings, "typeface");
  g_autofree char *families = ts_look_dup_families (own);
  gboolean follows_system = g_str_equal (paper, "system");
  gboolean dark =
      follows_system ? adw_style_manager_get_dark (system) : g_str_equal (paper, "dark");

  ts_story_font_load (window, file, own->font);
  ts_writing_set_language (window, own->language);
  ts_story_style_apply (
      window, own->theme,
      &(TsStoryStyle){
          .page_class = "paper",
          .families = g_str_equal (typeface, "story")   ? families
                      : g_str_equal (typeface, "serif") ? plain.theme->families
                                                        : NULL,
          .colours = g_str_equal (paper, "sepia") ? ts_look_get_colours_on (look, &sepia)
                                                  : ts_look_get_colours (look, dark),
          .keeps_system_colours = follows_system && look->theme == plain.theme && !look->has_accent,
          .colours_header = playing,
      });
}

void
ts_appearance_apply (GtkWidget *window, GSettings *settings, TsStoryFile *file, gboolean playing)
{
  g_autofree char *typeface = g_settings_get_string (settings, "typeface");
  gsize size = find_size (settings);

  if (file)
    apply_look (window, settings, file, playing);
  set_class (window, "serif", !g_str_equal (typeface, "sans"));

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      g_autofree char *name = g_strdup_printf ("size-%d", sizes[i]);

      set_class (window, name, i == size);
    }
}
