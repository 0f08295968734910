/* A story's own look and sound, as a player meets them. */
#include <pango/pangofc-font.h>

#include "app/reader/sound-button.h"
#include "formats/formats.h"
#include "ui/reader/reader.h"
#include "ui/reader/sounds.h"

#define GAME                                                                                        \
  "`game`: {`0`: {`textbody`: `One`, `options`: [1]}, `1`: {`textbody`: `Second`, `options`: [2]}," \
  "`2`: {`textbody`: `Three`}}"

static gpointer
open_story (const char *name, const char *text, const char *shows)
{
  return open_reader (ts_test_write_story (name, text), shows);
}

static GtkWidget *
prose_of (gpointer window)
{
  return ts_test_find_id (ts_test_find_id (window, "passage"), "label");
}

static guint32
ink_of (gpointer window)
{
  GdkRGBA ink;

  gtk_style_context_get_color (gtk_widget_get_style_context (prose_of (window)), &ink);
  return (guint32) (ink.red * 255 + 0.5F) << 16 | (guint32) (ink.green * 255 + 0.5F) << 8 |
         (guint32) (ink.blue * 255 + 0.5F);
}

static gboolean
asks_for_family (gpointer window, const char *first)
{
  PangoContext *context = gtk_widget_get_pango_context (prose_of (window));

  return g_str_has_prefix (
      pango_font_description_get_family (pango_context_get_font_description (context)), first);
}

static void
set (gpointer window, const char *action, const char *value)
{
  g_action_group_change_action_state (window, action, g_variant_new_string (value));
}

static void
test_themes (void)
{
  gpointer gothic = open_story ("a.tale", "{`theme`: `gothic`," GAME "}", "One");
  gpointer terminal =
      open_story ("b.tale", "{`theme`: `terminal`, `typeface`: `Odd Face`," GAME "}", "One");

  ts_wait_until (ink_of (gothic) == 0x211626 && ink_of (terminal) == 0x0c2e1b);
  ts_wait_until (asks_for_family (gothic, "C059") && asks_for_family (terminal, "Odd Face"));

  adw_style_manager_set_color_scheme (adw_style_manager_get_default (),
                                      ADW_COLOR_SCHEME_FORCE_DARK);
  ts_wait_until (ink_of (gothic) == 0xdfd3e3 && ink_of (terminal) == 0x86eea8);
  set (gothic, "paper", "light");
  ts_wait_until (ink_of (gothic) == 0x211626);
  adw_style_manager_set_color_scheme (adw_style_manager_get_default (), ADW_COLOR_SCHEME_DEFAULT);

  set (gothic, "paper", "sepia");
  set (gothic, "typeface", "serif");
  ts_wait_until (ink_of (gothic) == 0x40321f && asks_for_family (terminal, "Noto Serif"));
  set (gothic, "paper", "system");
  set (gothic, "typeface", "story");
  ts_test_close_window (gothic);
  ts_test_close_window (terminal);
}

static const char *
find_font_file (PangoFont *font)
{
  FcChar8 *path = NULL;

  FcPatternGetString (pango_fc_font_get_pattern (PANGO_FC_FONT (font)), FC_FILE, 0, &path);
  return (const char *) path;
}

static PangoAnalysis *
analyse_prose (gpointer window)
{
  PangoLayout *layout = gtk_label_get_layout (GTK_LABEL (prose_of (window)));
  const PangoGlyphItem *run = pango_layout_get_line_readonly (layout, 0)->runs->data;

  return &run->item->analysis;
}

static gboolean
has_own_font (gpointer window)
{
  return g_str_has_prefix (find_font_file (analyse_prose (window)->font), g_get_user_cache_dir ());
}

static void
test_font_file_and_language (void)
{
  gpointer other = open_story ("a.tale", "{`typeface`: `gone.ttf`," GAME "}", "One");
  g_autoptr (GFile) installed = g_file_new_for_path (find_font_file (analyse_prose (other)->font));
  g_autoptr (GFile) copy = ts_test_scratch ("own.ttf");
  gpointer window;

  g_assert_true (g_file_copy (installed, copy, G_FILE_COPY_NONE, NULL, NULL, NULL, NULL));
  window = open_story ("b.tale", "{`typeface`: `own.ttf`, `language`: `tr`," GAME "}", "One");
  ts_wait_until (has_own_font (window));
  g_assert_cmpstr (pango_language_to_string (analyse_prose (window)->language), ==, "tr");
  g_assert_false (has_own_font (other));

  open_in (window, ts_test_write_story ("c.tale", "{`game`: {`0`: {`textbody`: `Else`}}}"), "Else");
  ts_wait_until (!has_own_font (window));
  ts_test_close_window (window);
  ts_test_close_window (other);
}

static void
test_cover (void)
{
  static const char story[] =
      "{`title`: `Tide`, `author`: `Ann`, `blurb`: `A <b>wet</b> tale`," GAME "}";
  gpointer window = open_story ("s.tale", story, "Tide\nAnn\nA <b>wet</b> tale");

  g_assert_false (reads (window, "One"));
  g_assert_true (gtk_widget_is_focus (ts_test_find_id (window, "begin")));
  ts_test_press (window, "Begin");
  g_assert_true (reads (window, "One"));
  g_assert_true (gtk_widget_is_focus (ts_test_find_id (window, "passage")));
  type_keys (window, "1");
  ts_test_close_window (window);

  window = open_story ("s.tale", story, "Second");
  act (window, "back");
  g_assert_true (reads (window, "One"));
  ts_test_close_window (window);

  window = open_story ("s.tale", story, "wet");
  act (window, "edit");
  act (window, "edit");
  g_assert_true (reads (window, "One"));
  ts_test_close_window (window);
}

static void
test_tall_cover_leaves_room_for_the_blurb (void)
{
  g_autoptr (GFile) picture = ts_test_scratch ("p.png");
  g_autoptr (GdkPixbuf) pixbuf = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, 600, 900);
  gpointer window, shown;

  gdk_pixbuf_fill (pixbuf, 0);
  g_assert_true (gdk_pixbuf_save (pixbuf, g_file_peek_path (picture), "png", NULL, NULL));
  window = open_story ("s.tale", "{`cover`: `p.png`, `blurb`: `Wet`," GAME "}", "Wet");
  ts_wait_until ((shown = ts_test_find_id (window, "picture")) && gtk_widget_get_width (shown) > 0);
  g_assert_cmpint (gtk_widget_get_width (shown), ==, 133);
  ts_test_close_window (window);
}

static void
test_no_way_back (void)
{
  gpointer window = open_story ("s.tale", "{`back`: false," GAME "}", "One");

  type_keys (window, "11");
  ts_wait_until (reads (window, "Three"));
  g_assert_false (g_action_group_get_action_enabled (window, "back"));
  g_assert_false (g_action_group_get_action_enabled (window, "open-bookmark"));
  g_assert_null (ts_test_find_id (window, "history_buttons"));
  g_assert_null (ts_test_find_id (window, "go_back"));

  act (window, "edit");
  act (window, "edit");
  g_assert_nonnull (ts_test_find_id (window, "history_buttons"));
  ts_test_press (window, "Go Back");
  g_assert_true (reads (window, "Second"));
  ts_test_close_window (window);
}

static void
test_advice_is_for_authors (void)
{
  gpointer window = open_story (
      "s.tale",
      "{`game`: {`0`: {`image`: `no.png`, `options`: [{`text`: `Go`, `nextnode`: `x`}]}}}",
      "This picture cannot be shown.");

  g_assert_true (ts_test_shows (window, "Go\nThis part of the story is not finished."));
  g_assert_false (ts_test_shows (window, "no.png") || ts_test_shows (window, "“x”"));
  act (window, "edit");
  act (window, "edit");
  ts_wait_until (reads (window, "“no.png” cannot be found"));
  g_assert_true (ts_test_shows (window, "There is no passage called “x”"));
  ts_test_close_window (window);
}

static const char *
hear (gpointer window, gboolean music)
{
  return ts_speaker_get_path (
      ts_sound_button_get_speaker (ts_test_find_id (window, "sound_button"), music));
}

static void
test_sound (void)
{
  static const char story[] =
      "{`talestead`: 2, `game`: {`0`: {`textbody`: `One`, `music`: `a.wav`, `options`: [1]},"
      "`1`: {`textbody`: `Second`, `sound`: `b.wav`, `options`: [2]}, `2`: {`music`: `b.wav`, `divert`: 3},"
      "`3`: {`textbody`: `Three`, `options`: [4]}, `4`: {`textbody`: `Four`, `music`: `gone.ogg`}}}";
  gpointer window;

  g_object_unref (write_sound ("a.wav"));
  g_object_unref (write_sound ("b.wav"));
  window = open_story ("s.tale", story, "One");
  g_assert_null (hear (window, TRUE));
  type_keys (window, "1");
  g_assert_cmpstr (hear (window, TRUE), ==, "a.wav");
  g_assert_cmpstr (hear (window, FALSE), ==, "b.wav");
  type_keys (window, "1");
  g_assert_cmpstr (hear (window, TRUE), ==, "b.wav");
  act (window, "back");
  g_assert_cmpstr (hear (window, TRUE), ==, "a.wav");
  g_assert_null (hear (window, FALSE));

  act (window, "mute");
  ts_wait_until (!hear (window, TRUE));
  act (window, "forward");
  g_assert_null (hear (window, TRUE));
  act (window, "mute");
  ts_wait_until (g_strcmp0 (hear (window, TRUE), "b.wav") == 0);

  type_keys (window, "1");
  ts_wait_until (ts_test_shows (window, "Some of this story’s sound cannot be played"));
  g_assert_true (reads (window, "Four"));
  act (window, "back");
  ts_test_close_window (window);

  window = open_story ("s.tale", story, "Three");
  g_assert_null (hear (window, TRUE));
  open_in (window,
           ts_test_write_story (
               "t.tale",
               "{`game`: {`0`: {`textbody`: `Hush`, `options`: [1]}, `1`: {`sound`: `a.wav`}}}"),
           "Hush");
  ts_wait_until (ts_test_find_id (window, "sound_button"));
  open_in (window, ts_test_write_story ("u.tale", "{" GAME "}"), "One");
  g_assert_null (ts_test_find_id (window, "sound_button"));
  ts_test_close_window (window);
}

static const char *
language_of (gpointer window, const char *text)
{
  PangoLayout *layout = gtk_label_get_layout (ts_test_find (window, GTK_TYPE_LABEL, text));
  const PangoGlyphItem *run = pango_layout_get_line_readonly (layout, 0)->runs->data;

  return pango_language_to_string (run->item->analysis.language);
}

static void
test_language_of_every_text (void)
{
  gpointer window = open_story (
      "s.tale",
      "{`talestead`: 2, `language`: `tr`, `status`: `Durum`, `variables`: {`bag`: {`start`: [`ip`, `Kilit`], `label`: `Torba`}},"
      "`game`: {`0`: {`textbody`: `Bir`, `options`: [{`text`: `Git`, `nextnode`: 1}]}, `1`: {`title`: `Bitti`, `textbody`: `Son`}}}",
      "Bir");

  g_assert_cmpstr (language_of (window, "Git"), ==, "tr");
  type_keys (window, "1");
  for (const char *const *text =
           (const char *const[]){ "Bir", "Son", "Bitti", "Durum", "Torba", "Kilit", NULL };
       *text; text++)
    {
      ts_wait_until (ts_test_find (window, GTK_TYPE_LABEL, *text));
      g_assert_cmpstr (language_of (window, *text), ==, "tr");
    }

  open_in (window, ts_test_write_story ("t.tale", "{" GAME "}"), "One");
  g_assert_cmpstr (language_of (window, "One"), !=, "tr");
  ts_test_close_window (window);
}

static void
test_page_shows_what_it_carries (void)
{
  g_autoptr (GFile) story = ts_test_write_story (
      "s.tale",
      "{`game`: {`0`: {`textbody`: `One`, `image`: `p.png`, `options`: [1]}, `1`: {`music`: `a.wav`}}}");
  g_autoptr (GFile) sound = write_sound ("a.wav");
  g_autoptr (GFile) picture = ts_test_scratch ("p.png");
  g_autoptr (GFile) page = ts_test_scratch ("s.html");
  g_autoptr (GdkPixbuf) pixbuf = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, 37, 20);
  g_autofree char *wanted = NULL, *found = NULL;
  gsize wanted_size, found_size;
  g_autoptr (GFile) copy = NULL;
  gpointer window, shown;

  gdk_pixbuf_fill (pixbuf, 0);
  g_assert_true (gdk_pixbuf_save (pixbuf, g_file_peek_path (picture), "png", NULL, NULL));
  g_assert_true (g_file_load_contents (sound, NULL, &wanted, &wanted_size, NULL, NULL));
  window = open_reader (g_object_ref (story), "One");
  g_assert_true (ts_format_save (ts_format_find (TS_FORMAT_STORY, ".html"),
                                 ts_story_document_get (document_of (window)), NULL, page, NULL,
                                 NULL));
  ts_test_close_window (window);
  g_assert_true (g_file_delete (story, NULL, NULL) && g_file_delete (sound, NULL, NULL) &&
                 g_file_delete (picture, NULL, NULL));

  window = open_reader (g_object_ref (page), "One");
  ts_wait_until ((shown = ts_test_find_id (window, "picture")));
  g_assert_cmpint (gdk_paintable_get_intrinsic_width (gtk_picture_get_paintable (shown)), ==, 37);
  copy = ts_story_file_find_asset (ts_story_document_get (document_of (window)), TS_ASSET_SOUND,
                                   "a.wav", NULL);
  g_assert_true (g_file_load_contents (copy, NULL, &found, &found_size, NULL, NULL));
  g_assert_cmpmem (found, found_size, wanted, wanted_size);
  ts_test_close_window (window);
}

int
main (int argc, char **argv)
{
  ts_test_init_application (&argc, &argv);
  g_test_add_func ("/look/themes", test_themes);
  g_test_add_func ("/look/font-file-and-language", test_font_file_and_language);
  g_test_add_func ("/look/cover", test_cover);
  g_test_add_func ("/look/tall-cover", test_tall_cover_leaves_room_for_the_blurb);
  g_test_add_func ("/look/no-way-back", test_no_way_back);
  g_test_add_func ("/look/advice-is-for-authors", test_advice_is_for_authors);
  g_test_add_func ("/look/sound", test_sound);
  g_test_add_func ("/look/language-of-every-text", test_language_of_every_text);
  g_test_add_func ("/look/page-shows-what-it-carries", test_page_shows_what_it_carries);
  return g_test_run ();
}
