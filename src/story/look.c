#include "story/look.h"

#include <glib/gi18n.h>
#include <string.h>

#include "json/value.h"

#define MAX_FAMILY_BYTES 100

static const struct
{
  const char *name;
  const char *families;
} generic[] = {
  { "serif", "Noto Serif,Georgia,serif" },
  { "sans", "Cantarell,Noto Sans,Helvetica Neue,Segoe UI,sans-serif" },
  { "mono", "Source Code Pro,DejaVu Sans Mono,Menlo,Consolas,monospace" },
};

static gboolean
matches (const char *pattern, const char *text)
{
  return g_regex_match_simple (pattern, text, G_REGEX_CASELESS | G_REGEX_DOLLAR_ENDONLY, 0);
}

static gboolean
is_theme (const char *text)
{
  return ts_story_theme_find (text) != NULL;
}

static gboolean
is_colour (const char *text)
{
  return *text == '#' && strlen (text) == 7 && strspn (text + 1, "0123456789abcdefABCDEF") == 6;
}

static gboolean
is_language (const char *text)
{
  return g_str_is_ascii (text) && matches ("^[a-z]{2,8}([-_][a-z0-9]{1,8}){0,6}$", text);
}

static gboolean
is_font_file (const char *text)
{
  return strchr (text, '.') && matches ("\\.(ttf|otf|woff2?)$", text);
}

gboolean
ts_is_family_name (const char *name)
{
  for (const char *at = name; *at; at = g_utf8_next_char (at))
    if (!g_unichar_isalnum (g_utf8_get_char (at)) && *at != ' ' && *at != '-')
      return FALSE;
  return *name && strlen (name) <= MAX_FAMILY_BYTES;
}

static gboolean
is_typeface (const char *text)
{
  return is_font_file (text) || ts_is_family_name (text);
}

static gboolean
is_flag (const char *text)
{
  return g_ascii_strcasecmp (text, "true") == 0 || g_ascii_strcasecmp (text, "false") == 0;
}

/* NULL if it is absent, empty or bad. A slip is only a warning, since play does not depend on it.
 */
static char *
read_checked (const TsSpot *spot, const TsJsonSpan *member, gboolean (*is_valid) (const char *),
              const char *advice)
{
  g_autofree char *text =
      member ? ts_fields_dup_condition (&(TsSpot){ spot->source }, member) : NULL;

  if (!member || (text && !*g_strstrip (text)))
    return NULL;
  if (text && (!is_valid || is_valid (text)))
    return g_steal_pointer (&text);

  ts_spot_report (spot, member->start, TS_PROBLEM_BAD_VALUE, "%s", _ (advice));
  return NULL;
}

static char *
read_blurb (const TsSpot *spot, const TsJsonSpan *member)
{
  g_autoptr (TsProblems) found = ts_problems_new ();
  g_autofree char *text = ts_fields_dup_paragraphs (&(TsSpot){ spot->source, found }, member);

  if (!ts_problems_first_error (found))
    return text && *g_strstrip (text) ? g_steal_pointer (&text) : NULL;

  ts_spot_report (spot, member->start, TS_PROBLEM_BAD_VALUE,
                  _ ("This “blurb” is ignored. It must be a text between quotation marks."));
  return NULL;
}

static char *
list_families (const char *typeface, const TsStoryTheme *theme)
{
  if (!typeface)
    return g_strdup (theme->families);
  for (gsize i = 0; i < G_N_ELEMENTS (generic); i++)
    if (g_ascii_strcasecmp (typeface, generic[i].name) == 0)
      return g_strdup (generic[i].families);
  return g_strconcat (typeface, ",", theme->families, NULL);
}

TsLook
ts_look_read (const TsSpot *spot, const TsLookMembers *members)
{
  g_autofree char *id = read_checked (
      spot, members->id, g_uuid_string_is_valid,
      N_ ("This “id” is ignored, since it is not a UUID. Remove it, and the editor gives the story a new one."));
  g_autofree char *theme = read_checked (
      spot, members->theme, is_theme,
      N_ ("This “theme” is ignored. It must be plain, book, gothic, terminal, storybook or noir."));
  g_autofree char *accent = read_checked (
      spot, members->accent, is_colour,
      N_ ("This “accent” is ignored. It must be a colour, written like this: \"#b8256b\""));
  g_autofree char *typeface = read_checked (
      spot, members->typeface, is_typeface,
      N_ ("This “typeface” is ignored. It must be serif, sans, mono, the name of one typeface, or a .ttf, .otf, .woff or .woff2 file."));
  g_autofree char *back = read_checked (spot, members->back, is_flag,
                                        N_ ("This “back” is ignored. It must be true or false."));
  TsLook self = {
    .theme = theme ? ts_story_theme_find (theme) : ts_story_theme_get (0),
    .has_accent = accent != NULL,
    .accent = accent ? g_ascii_strtoull (accent + 1, NULL, 16) : 0,
    .allows_back = !back || g_ascii_strcasecmp (back, "false") != 0,
    .blurb = members->blurb ? read_blurb (spot, members->blurb) : NULL,
    .cover = read_checked (
        spot, members->cover, NULL,
        N_ ("This “cover” is ignored. It must be the name of a picture, between quotation marks.")),
    .language = read_checked (
        spot, members->language, is_language,
        N_ ("This “language” is ignored. It must be a language’s code, like \"de\" or \"en-GB\".")),
    .id = id ? g_ascii_strup (id, -1) : NULL,
    .cover_offset = members->cover ? members->cover->start : 0,
    .font_offset = members->typeface ? members->typeface->start : 0,
  };

  if (self.language)
    g_strdelimit (self.language, "_", '-');
  if (typeface && is_font_file (typeface))
    self.font = g_steal_pointer (&typeface);
  self.families = list_families (typeface, self.theme);
  return self;
}

void
ts_look_clear (TsLook *self)
{
  g_free (self->families);
  g_free (self->blurb);
  g_free (self->cover);
  g_free (self->font);
  g_free (self->language);
  g_free (self->id);
}

char *
ts_lasting_id_new (void)
{
  g_autofree char *id = g_uuid_string_random ();

  return g_ascii_strup (id, -1);
}

char *
ts_families_to_css (const char *families)
{
  g_auto (GStrv) names = g_strsplit (families, ",", -1);
  GString *css = g_string_new (NULL);

  /* Between quotation marks, the generic one would be a name like any other. */
  for (char **name = names; *name; name++)
    g_string_append_printf (css, name[1] ? "\"%s\", " : "%s", *name);
  return g_string_free (css, FALSE);
}
