#include "story/look.h"
#include "support/stories.h"

#define GAME "`game`: {`0`: {`textbody`: `x`}}"

static void
test_defaults (void)
{
  g_autoptr (TsStory) story = ts_test_story ("{" GAME "}");
  const TsLook *look = ts_story_get_look (story);

  g_assert_cmpstr (look->theme->name, ==, "plain");
  g_assert_cmpstr (look->families, ==, "Noto Serif,Georgia,serif");
  g_assert_true (look->allows_back);
  g_assert_false (ts_look_has_cover (look));
  g_assert_null (ts_story_get_lasting_id (story));
  g_assert_cmphex (ts_look_get_colours (look, FALSE).accent, ==, 0x1a5fb4);
  g_assert_cmphex (ts_look_get_colours (look, TRUE).page, ==, 0x1e1e1e);
}

static void
test_values (void)
{
  static const char text[] =
      "{`id`: `0b8f6a52-7c1e-4d0a-9a53-1f2e3d4c5b6a`, `blurb`: [`One {x}.`, `Two.`], `cover`: `c.png`,"
      "`theme`: `Noir`, `accent`: `#0050A0`, `typeface`: `Fira Sans`, `language`: `de_CH`, `back`: false,"
      "`game`: {`0`: {`textbody`: `x`, `sound`: `a.ogg`, `music`: ``}}}";
  g_autoptr (TsStory) story = ts_test_story (text);
  g_autoptr (TsStory) with_file = ts_test_story ("{`typeface`: `type/My.WOFF2`," GAME "}");
  const TsLook *look = ts_story_get_look (story);
  g_autofree char *css = ts_families_to_css ("Fira Sans,serif");

  ts_assert_problems (text, "", NULL);
  g_assert_cmpstr (ts_story_get_lasting_id (story), ==, "0B8F6A52-7C1E-4D0A-9A53-1F2E3D4C5B6A");
  g_assert_cmpstr (look->blurb, ==, "One {x}.\n\nTwo.");
  g_assert_cmpstr (look->cover, ==, "c.png");
  g_assert_cmpstr (look->theme->name, ==, "noir");
  g_assert_cmphex (ts_look_get_colours (look, FALSE).accent, ==, 0x0050a0);
  g_assert_true (g_str_has_prefix (look->families, "Fira Sans,Courier Prime,"));
  g_assert_cmpstr (look->language, ==, "de-CH");
  g_assert_false (look->allows_back);
  g_assert_cmpstr (ts_story_get_node (story, 0)->sound, ==, "a.ogg");
  g_assert_cmpstr (ts_story_get_node (story, 0)->music, ==, "");
  g_assert_cmpstr (ts_story_get_look (with_file)->font, ==, "type/My.WOFF2");
  g_assert_cmpstr (ts_story_get_look (with_file)->families, ==, ts_story_theme_get (0)->families);
  g_assert_cmpstr (css, ==, "\"Fira Sans\", serif");
}

static void
test_bad_values (void)
{
  static const char *const members[] = {
    "`id`: `mine`",           "`blurb`: {}",         "`cover`: []",        "`theme`: `pink`",
    "`accent`: `red`",        "`accent`: `#12345g`", "`typeface`: `a; b`", "`typeface`: `a,serif`",
    "`typeface`: `</style>`", "`language`: `en'><`", "`back`: `never`",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (members); i++)
    {
      g_autofree char *text = g_strdup_printf ("{%s," GAME "}", members[i]);
      g_autoptr (TsStory) story = ts_test_story (text);
      const TsLook *look = ts_story_get_look (story);

      ts_assert_problems (text, "bad-value", "is ignored");
      g_assert_cmpstr (look->families, ==, ts_story_theme_get (0)->families);
      g_assert_true (look->theme == ts_story_theme_get (0) && look->allows_back);
      g_assert_false (look->has_accent || look->id || look->language || ts_look_has_cover (look));
    }
}

static void
assert_legible (const TsLook *look, gboolean dark)
{
  TsColours c = ts_look_get_colours (look, dark);
  const TsColour inks[] = { c.text, c.dim, c.accent, c.win, c.lose };

  for (gsize i = 0; i < G_N_ELEMENTS (inks); i++)
    {
      g_assert_cmpfloat (ts_colour_contrast (inks[i], c.page), >=, 4.5);
      g_assert_cmpfloat (ts_colour_contrast (inks[i], c.surface), >=, 4.5);
    }
  g_assert_cmpfloat (ts_colour_contrast (c.text, c.page), >=, 7);
  g_assert_cmpfloat (ts_colour_contrast (c.on_accent, c.accent), >=, 4.5);
  g_assert_cmpfloat (ts_colour_contrast (0x000000, c.backing), >=, 7);
}

static void
test_contrast (void)
{
  g_assert_cmpfloat_with_epsilon (ts_colour_contrast (0x000000, 0xffffff), 21, 1e-9);
  g_assert_cmpfloat_with_epsilon (ts_colour_contrast (0xffffff, 0x767676), 4.54, 0.005);

  for (guint i = 0; i < 2 * TS_N_STORY_THEMES; i++)
    {
      TsLook look = { ts_story_theme_get (i / 2) };
      gboolean dark = i % 2 == 1;

      assert_legible (&look, dark);
      g_assert_cmphex (ts_look_get_colours (&look, dark).accent, ==,
                       dark ? look.theme->dark.accent : look.theme->light.accent);
      look.has_accent = TRUE;
      for (guint n = 0; n < 216; n++)
        {
          look.accent = (n / 36 << 16 | n / 6 % 6 << 8 | n % 6) * 0x33;
          assert_legible (&look, dark);
        }
    }
}

static void
test_sound (void)
{
  g_autoptr (TsStory) story = ts_test_story (
      "{`talestead`: 2, `game`: {`0`: {`music`: `a`, `sound`: `bell`, `options`: [`1`, {`reply`: `Hm.`}]},"
      "`1`: {`options`: [`2`]}, `2`: {`music`: `b`, `sound`: `door`, `divert`: `3`},"
      "`3`: {`options`: [`4`]}, `4`: {`music`: ``}}}");
  static const char *const heard[][3] = { { "", "bell", "a" },
                                          { "2", NULL, "a" },
                                          { "1", NULL, "a" },
                                          { "1 1", "door", "b" },
                                          { "1 1 1", NULL, NULL } };

  for (gsize i = 0; i < G_N_ELEMENTS (heard); i++)
    {
      g_autoptr (TsPlay) play = ts_test_follow (ts_play_start (story, 1, NULL, NULL), heard[i][0]);

      g_assert_cmpstr (ts_play_get_sound (play), ==, heard[i][1]);
      g_assert_cmpstr (ts_play_get_music (play), ==, heard[i][2]);
    }
}

int
main (int argc, char **argv)
{
  ts_test_init (&argc, &argv);
  g_test_add_func ("/look/defaults", test_defaults);
  g_test_add_func ("/look/values", test_values);
  g_test_add_func ("/look/bad-values", test_bad_values);
  g_test_add_func ("/look/contrast", test_contrast);
  g_test_add_func ("/look/sound", test_sound);
  return g_test_run ();
}
