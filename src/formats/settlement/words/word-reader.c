#include "formats/settlement/words/word-reader.h"

#include <glib/gi18n.h>
#include <string.h>

#include "formats/settlement/lines.h"
#include "settlement/prose/template.h"
#include "settlement/table.h"

#define ALL_SIZES ((1U << TS_N_SIZES) - 1)

typedef struct
{
  TsLexicon *lexicon;
  TsProblems *problems;
  TsLines lines;
  GArray *list;
  TsTrade *trade;
  const char *culture;      /* whose heading was the last */
  gboolean is_passing_over; /* what is for another tone or culture */
  gboolean has_samples;     /* it has been given some since then */
} Reader;

#define WARN(self, ...)                                                                            \
  ts_problems_add_at ((self)->problems, (self)->lines.source, (self)->lines.offset,                \
                      TS_PROBLEM_WORDS, __VA_ARGS__)

static gboolean
is_heading (const char *text)
{
  return text[0] == '[' && g_str_has_suffix (text, "]");
}

/* Whether lines for this tone or culture belong in the lexicon: TRUE, FALSE, or -1 if it is
 * neither. When faults are sought, all are read. */
static int
match_voice (const Reader *self, const char *name)
{
  int tone = ts_names_find (ts_tone_names, name);
  const TsCulture *culture = tone < 0 ? ts_lexicon_find_culture (self->lexicon, name) : NULL;

  if (tone < 0 && !culture)
    return -1;
  return self->problems || (culture ? culture->key == ts_lexicon_get_culture (self->lexicon)
                                    : (TsTone) tone == ts_lexicon_get_tone (self->lexicon));
}

static void
read_voice (Reader *self, const char *name)
{
  int matches = g_str_equal (name, "all") ? TRUE : match_voice (self, name);

  if (matches < 0)
    WARN (
        self,
        _ ("“%s” is no tone or culture. Use wry, plain, grim or all, or start a culture with [culture %s] first."),
        name, name);
  self->is_passing_over = matches != TRUE;
}

static void
read_heading (Reader *self, const char *text)
{
  g_autofree char *inside = g_ascii_strdown (text + 1, (gssize) strlen (text) - 2);
  gboolean adds = *g_strstrip (inside) == '+';
  const char *name = g_strchug (inside + adds);

  self->list = NULL;
  self->trade = NULL;
  self->culture = NULL;
  if (g_str_has_prefix (name, "for "))
    read_voice (self, g_strchug (inside + adds + strlen ("for ")));
  else if (g_str_has_prefix (name, "culture "))
    {
      self->culture =
          ts_lexicon_open_culture (self->lexicon, g_strchug (inside + adds + strlen ("culture ")))
              ->key;
      self->is_passing_over = self->has_samples = FALSE;
    }
  else if (self->is_passing_over)
    return;
  else if (g_str_has_prefix (name, "trade "))
    self->trade = ts_lexicon_open_trade (self->lexicon, name + strlen ("trade "));
  else
    self->list = ts_lexicon_open_list (self->lexicon, name);
  if (self->list && !adds)
    g_array_set_size (self->list, 0);
}

/* The sizes that "village", "village+" or "village-" stands for, or 0. */
static guint
read_sizes (char *word)
{
  char *last = word + strlen (word) - 1;
  char sign = *last;
  TsSize size;

  if (sign == '+' || sign == '-')
    *last = '\0';
  if (!ts_size_parse (word, &size, NULL))
    return 0;
  return sign == '+'   ? ALL_SIZES & ~((1U << size) - 1)
         : sign == '-' ? (2U << size) - 1
                       : 1U << size;
}

typedef struct
{
  guint terrains, lands, but_lands, exact_sizes;
  gboolean names_voice, suits_voice;
} Conditions;

static gboolean
read_ground (const char *word, Conditions *conditions)
{
  gboolean is_negated = g_ascii_strncasecmp (word, "no-", 3) == 0;
  int terrain = ts_names_find (ts_terrain_names, word);
  int land = ts_names_find (ts_land_names, is_negated ? word + 3 : word);

  if (terrain >= 0)
    conditions->terrains |= 1U << terrain;
  else if (g_ascii_strcasecmp (word, "wet") == 0)
    conditions->terrains |= TS_ALL_TERRAINS & ~(1U << TS_TERRAIN_DRY);
  else if (land >= 0)
    *(is_negated ? &conditions->but_lands : &conditions->lands) |= TS_LAND_BIT (land);
  else
    return FALSE;
  return TRUE;
}

static gboolean
read_condition (const Reader *self, char *word, Conditions *conditions, TsWordLine *phrase)
{
  gboolean is_range = g_str_has_suffix (word, "+") || g_str_has_suffix (word, "-");
  int found;
  guint sizes;

  if (!is_range && read_ground (word, conditions))
    return TRUE;
  if (!is_range && (found = ts_names_find (ts_line_mark_names, word)) >= 0)
    phrase->marks |= 1U << found;
  else if (!is_range && (found = ts_names_find (ts_tie_kind_names, word)) >= 0)
    phrase->tie = found;
  else if (!is_range && (found = match_voice (self, word)) >= 0)
    {
      conditions->names_voice = TRUE;
      conditions->suits_voice |= found;
    }
  else if (!(sizes = read_sizes (word)))
    return FALSE;
  else if (is_range)
    phrase->sizes &= sizes;
  else
    conditions->exact_sizes |= sizes;
  return TRUE;
}

/* Whether the line is to be kept. */
static gboolean
read_conditions (Reader *self, const char *text, TsWordLine *phrase)
{
  g_auto (GStrv) words = g_strsplit_set (text, " ,", 0);
  Conditions found = { 0 };

  for (char **word = words; *word; word++)
    if (**word && !read_condition (self, *word, &found, phrase))
      {
        WARN (
            self,
            _ ("“%s” is no condition. Use a terrain such as river, a land such as hills or no-desert, a size such as small-town+, a tone, or a mark such as seen."),
            *word);
        return FALSE;
      }
  phrase->sizes &= found.exact_sizes ? found.exact_sizes : ALL_SIZES;
  phrase->unfit = (found.terrains ? TS_ALL_TERRAINS & ~found.terrains : 0) |
                  (found.lands ? TS_ALL_LANDS & ~found.lands : 0) | found.but_lands;
  return found.suits_voice || !found.names_voice;
}

static void
read_phrase (Reader *self, const char *text)
{
  const char *close = text[0] == '(' ? strchr (text, ')') : NULL;
  g_autofree char *conditions = close ? g_strndup (text + 1, close - text - 1) : NULL;
  TsWordLine phrase = { .sizes = ALL_SIZES };

  if (conditions && !read_conditions (self, conditions, &phrase))
    return;
  phrase.text = g_strstrip (g_strdup (close ? close + 1 : text));
  phrase.pattern = MAX (g_str_hash (phrase.text), 1);
  g_array_append_val (self->list, phrase);
  ts_lexicon_note_marks (self->lexicon, &phrase);
}

/* Cultures */

static void
add_line (Reader *self, const char *list, const char *text)
{
  self->list = ts_lexicon_open_list (self->lexicon, list);
  TS_APPEND (self->list, TsWordLine, g_strdup (text), MAX (g_str_hash (text), 1),
             .sizes = ALL_SIZES);
  self->list = NULL;
}

/* All that has a name is named after the samples, unless lists that follow say otherwise. */
static void
start_samples (Reader *self)
{
  static const char *const lists[][2] = {
    { "given sample" },
    { "family sample" },
    { "given name", "{Like given sample}" },
    { "family name", "{Like family sample}" },
    { "town name", "{Like family sample}" },
    { "old name", "{Like given sample}" },
    { "holy one", "{Holy|Blessed} {Like given sample}" },
    { "god", "{Like given sample}" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (lists); i++)
    {
      g_array_set_size (ts_lexicon_open_list (self->lexicon, lists[i][0]), 0);
      if (lists[i][1])
        add_line (self, lists[i][0], lists[i][1]);
    }
  self->has_samples = TRUE;
}

/* A name of one word is a sample of both kinds. */
static void
read_samples (Reader *self, const char *text)
{
  g_auto (GStrv) names = g_strsplit_set (text, ",;", 0);

  if (!self->has_samples)
    start_samples (self);
  for (GStrv name = names; *name; name++)
    if (*g_strstrip (*name))
      {
        const char *last = strrchr (*name, ' ');
        g_autofree char *first = g_strndup (*name, strcspn (*name, " "));

        add_line (self, "given sample", first);
        add_line (self, "family sample", last ? last + 1 : first);
      }
}

static void
read_culture_line (Reader *self, char *text)
{
  TsCulture *culture = ts_lexicon_open_culture (self->lexicon, self->culture);

  if (g_ascii_strncasecmp (text, "about:", strlen ("about:")) == 0)
    {
      g_free (culture->about);
      culture->about = g_strdup (g_strchug (text + strlen ("about:")));
    }
  else if (match_voice (self, self->culture) == TRUE)
    read_samples (self, text);
}

/* Trades */

static void
read_items (GStrv *field, const char *value, char *(*convert) (const char *) )
{
  g_auto (GStrv) items = g_strsplit (value, ",", 0);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  for (char **item = items; *item; item++)
    if (*g_strstrip (*item))
      {
        g_autofree char *converted = convert (*item);

        g_strv_builder_add (builder, converted);
      }
  g_strfreev (*field);
  *field = g_strv_builder_end (builder);
}

static int
read_name (Reader *self, const char *const *names, const char *value, int old)
{
  int index = ts_names_find (names, value);
  g_autofree char *all = index < 0 ? g_strjoinv (", ", (char **) names) : NULL;

  if (index < 0)
    WARN (self, _ ("“%s” is not one of: %s"), value, all);
  return index < 0 ? old : index;
}

static void
set_string (char **field, char *value)
{
  g_free (*field);
  *field = value;
}

static void
read_property (Reader *self, char *text)
{
  static const char *const answers[] = { "no", "yes", NULL };
  enum
  {
    WORDS,
    NOUN,
    ROLES,
    SITE,
    LOOK,
    SECRET,
    ESSENTIAL,
    SERVES,
    GOSSIP,
    FIRE,
    OFFICE
  };
  static const char *const keys[] = { "words",     "noun",   "roles",  "site", "look",   "secret",
                                      "essential", "serves", "gossip", "fire", "office", NULL };
  TsTrade *trade = self->trade;
  char *colon = strpbrk (text, ":=");
  const char *value = colon ? g_strstrip (colon + 1) : "";

  if (colon)
    *colon = '\0';
  switch (read_name (self, keys, g_strstrip (text), -1))
    {
    case WORDS:
      read_items (&trade->words, value, ts_lexicon_simplify);
      break;
    case NOUN:
      set_string (&trade->noun, g_strdup (*value ? value : trade->key));
      break;
    case ROLES:
      read_items (&trade->roles, value, ts_entry_clean);
      break;
    case SITE:
      trade->site = read_name (self, ts_site_names, value, (int) trade->site);
      break;
    case LOOK:
      trade->look = read_name (self, ts_look_names, value, (int) trade->look);
      break;
    case SECRET:
      trade->is_secret = read_name (self, answers, value, trade->is_secret);
      break;
    case GOSSIP:
      trade->has_gossip = read_name (self, answers, value, trade->has_gossip);
      break;
    case FIRE:
      trade->has_fire = read_name (self, answers, value, trade->has_fire);
      break;
    case OFFICE:
      trade->is_office = read_name (self, answers, value, trade->is_office);
      break;
    case ESSENTIAL:
      set_string (&trade->essential, *value ? g_strdup (value) : NULL);
      break;
    case SERVES:
      set_string (&trade->serves, g_ascii_strdown (value, -1));
      break;
    default:
      break;
    }
}

void
ts_words_read (TsLexicon *lexicon, TsSource *source, gboolean has_one_voice, TsProblems *problems)
{
  Reader self = { lexicon, problems, { source } };

  while (!(has_one_voice && self.is_passing_over) && ts_lines_next (&self.lines))
    {
      char *text = self.lines.text;

      if (text[0] == '#')
        continue;
      if (strlen (text) > TS_MAX_ENTRY_CHARS && g_utf8_strlen (text, -1) > TS_MAX_ENTRY_CHARS)
        WARN (&self, _ ("This line is too long. Keep it to 2,000 characters."));
      else if (is_heading (text))
        read_heading (&self, text);
      else if (self.is_passing_over)
        continue;
      else if (self.culture)
        read_culture_line (&self, text);
      else if (self.list)
        read_phrase (&self, text);
      else if (self.trade)
        read_property (&self, text);
      else
        WARN (&self,
              _ ("This line belongs to no list. Put a heading such as [+ town name] above it."));
    }
  ts_lines_clear (&self.lines);
}

void
ts_words_check (const TsLexicon *lexicon, TsSource *source, TsProblems *problems)
{
  g_auto (TsLines) lines = { source };

  while (ts_lines_next (&lines))
    {
      gsize length = strlen (lines.text);
      g_autofree char *fault =
          lines.text[0] == '#' || g_utf8_strlen (lines.text, -1) > TS_MAX_ENTRY_CHARS
              ? NULL
              : ts_template_check (lexicon, lines.text, lines.text + length);

      if (fault)
        ts_problems_add_at (problems, source, lines.offset, TS_PROBLEM_WORDS, "%s", fault);
    }
}
