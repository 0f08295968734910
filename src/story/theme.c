#include "story/theme.h"

#include <glib/gi18n.h>
#include <math.h>

#include "story/look.h"

#define BLACK 0x000000
#define WHITE 0xffffff
#define STEPS 50

/* The families are those of Linux first, and then their likes on phones, macOS and Windows. */
static const TsStoryTheme themes[TS_N_STORY_THEMES] = {
  { "plain", NC_ ("theme", "Plain"), "Noto Serif,Georgia,serif", TS_HEADING_BOLD, .radius = 10,
    .ornament = "", .light = { 0xffffff, 0xebebeb, 0x222222, 0x1a5fb4 },
    .dark = { 0x1e1e1e, 0x303030, 0xe6e3de, 0x8cbcf2 } },
  { "book", NC_ ("theme", "Book"), "P052,Palatino,Palatino Linotype,Noto Serif,serif",
    TS_HEADING_ITALIC, .centres_headings = TRUE, .radius = 4, .ornament = "❦",
    .light = { 0xf7efdc, 0xebdfc3, 0x3a2c1a, 0x8a4310 },
    .dark = { 0x241d15, 0x33291e, 0xeadcc0, 0xe0a868 } },
  { "gothic", NC_ ("theme", "Gothic"), "C059,Baskerville,Century Schoolbook,Noto Serif,serif",
    TS_HEADING_CAPITALS, .centres_headings = TRUE, .colours_headings = TRUE, .radius = 2,
    .ornament = "†", .light = { 0xe9e4ec, 0xd9d1de, 0x211626, 0x8e1230 },
    .dark = { 0x140b18, 0x25152b, 0xdfd3e3, 0xf0647e } },
  { "terminal", NC_ ("theme", "Terminal"),
    "Source Code Pro,DejaVu Sans Mono,Menlo,Consolas,monospace", TS_HEADING_CAPITALS,
    .colours_headings = TRUE, .ornament = "> _",
    .light = { 0xe8f3ec, 0xd2e6d9, 0x0c2e1b, 0x00666e },
    .dark = { 0x04100a, 0x0c2116, 0x86eea8, 0x4fe0e8 } },
  { "storybook", NC_ ("theme", "Storybook"),
    "Quicksand,URW Gothic,Avenir Next,Century Gothic,Cantarell,sans-serif", TS_HEADING_BOLD,
    .centres_headings = TRUE, .colours_headings = TRUE, .radius = 22, .ornament = "★",
    .light = { 0xfff9e3, 0xffe9a8, 0x26305c, 0xb8256b },
    .dark = { 0x171f4a, 0x252f66, 0xfdf3d6, 0xffd25e } },
  { "noir", NC_ ("theme", "Noir"),
    "Courier Prime,Nimbus Mono PS,American Typewriter,Courier New,monospace", TS_HEADING_CAPITALS,
    .ornament = "* * *", .light = { 0xefede8, 0xdbd8d0, 0x0d0d0d, 0xa81616 },
    .dark = { 0x0b0b0c, 0x1f1f21, 0xececec, 0xe8b941 } },
};

const TsStoryTheme *
ts_story_theme_get (guint index)
{
  g_return_val_if_fail (index < TS_N_STORY_THEMES, themes);

  return &themes[index];
}

const TsStoryTheme *
ts_story_theme_find (const char *name)
{
  for (guint i = 0; name && i < TS_N_STORY_THEMES; i++)
    if (g_ascii_strcasecmp (themes[i].name, name) == 0)
      return &themes[i];
  return NULL;
}

static double
linear (TsColour colour, guint shift)
{
  double value = ((colour >> shift) & 0xff) / 255.0;

  return value <= 0.04045 ? value / 12.92 : pow ((value + 0.055) / 1.055, 2.4);
}

static double
luminance (TsColour colour)
{
  return 0.2126 * linear (colour, 16) + 0.7152 * linear (colour, 8) + 0.0722 * linear (colour, 0);
}

double
ts_colour_contrast (TsColour a, TsColour b)
{
  double ratio = (luminance (a) + 0.05) / (luminance (b) + 0.05);

  return ratio < 1 ? 1 / ratio : ratio;
}

TsColour
ts_colour_mix (TsColour a, TsColour b, double share)
{
  TsColour mixed = 0;

  for (guint shift = 0; shift <= 16; shift += 8)
    mixed |= (TsColour) lround (((a >> shift) & 0xff) * (1 - share) + ((b >> shift) & 0xff) * share)
             << shift;
  return mixed;
}

static TsColour
find_opposite (TsColour colour)
{
  return ts_colour_contrast (colour, WHITE) > ts_colour_contrast (colour, BLACK) ? WHITE : BLACK;
}

/* Mixing in black or white keeps the hue. */
static TsColour
make_legible (TsColour colour, const TsThemePalette *on)
{
  TsColour opposite = find_opposite (on->page);

  for (guint step = 0; step < STEPS; step++)
    {
      TsColour tried = ts_colour_mix (colour, opposite, (double) step / STEPS);

      if (ts_colour_contrast (tried, on->page) >= TS_MIN_CONTRAST &&
          ts_colour_contrast (tried, on->surface) >= TS_MIN_CONTRAST)
        return tried;
    }
  return opposite;
}

TsColours
ts_look_get_colours_on (const TsLook *look, const TsThemePalette *palette)
{
  gboolean dark = find_opposite (palette->page) == WHITE;
  TsColour accent = make_legible (look->has_accent ? look->accent : palette->accent, palette);

  return (TsColours){
    .page = palette->page,
    .surface = palette->surface,
    .text = palette->text,
    .accent = accent,
    .on_accent = find_opposite (accent),
    .dim = make_legible (ts_colour_mix (palette->text, palette->page, 0.35), palette),
    .win = make_legible (dark ? 0x8ff0a4 : 0x17754a, palette),
    .lose = make_legible (dark ? 0xff7b63 : 0xb01a25, palette),
    .backing = dark ? ts_colour_mix (look->theme->light.page, palette->page, 0.12) : palette->page,
  };
}

TsColours
ts_look_get_colours (const TsLook *look, gboolean dark)
{
  return ts_look_get_colours_on (look, dark ? &look->theme->dark : &look->theme->light);
}
