#include "formats/story/page-style.h"

static void
append_colours (GString *css, const char *selector, const TsLook *look, gboolean dark)
{
  TsColours colours = ts_look_get_colours (look, dark);
  const struct
  {
    const char *name;
    TsColour value;
  } properties[] = {
    { "paper", colours.page },      { "card", ts_colour_mix (colours.page, colours.surface, 0.45) },
    { "tint", colours.surface },    { "line", ts_colour_mix (colours.surface, colours.text, 0.14) },
    { "ink", colours.text },        { "dim", colours.dim },
    { "accent", colours.accent },   { "on-accent", colours.on_accent },
    { "win", colours.win },         { "lose", colours.lose },
    { "backing", colours.backing },
  };

  g_string_append_printf (css, "%s { color-scheme: %s;", selector, dark ? "dark" : "light");
  for (gsize i = 0; i < G_N_ELEMENTS (properties); i++)
    g_string_append_printf (css, " --%s: #%06x;", properties[i].name, properties[i].value);
  g_string_append (css, " }\n");
}

char *
ts_page_style_write (const TsLook *look)
{
  static const char *const headings[] = {
    [TS_HEADING_BOLD] = "",
    [TS_HEADING_ITALIC] = "--heading-style: italic; --heading-weight: normal;",
    [TS_HEADING_CAPITALS] =
        "--heading-case: uppercase; --heading-spacing: 0.08em; --heading-scale: 0.82;",
  };
  const TsStoryTheme *theme = look->theme;
  g_autofree char *families = ts_families_to_css (look->families);
  GString *css = g_string_new (NULL);

  /* The page's script gives that name to the story's font file. */
  g_string_append_printf (
      css,
      ":root { --face: %s%s; --radius: %upx; --ornament: \"%s\"; --heading-align: %s; --heading-colour: var(--%s); %s }\n",
      look->font ? "\"Story Font\", " : "", families, theme->radius, theme->ornament,
      theme->centres_headings ? "center" : "start", theme->colours_headings ? "accent" : "ink",
      headings[theme->heading]);
  append_colours (css, ":root", look, FALSE);

  /* Paper is light. The root has no class until the script has run, when a dark screen would flash.
   */
  g_string_append (css, "@media screen {\n");
  append_colours (css, ":root.dark", look, TRUE);
  g_string_append (css, "}\n@media screen and (prefers-color-scheme: dark) {\n");
  append_colours (css, ":root:not([class])", look, TRUE);
  g_string_append (css, "}\n");
  return g_string_free (css, FALSE);
}
