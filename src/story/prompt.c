#include "story/prompt.h"

#include <string.h>

#define MAX_KEY_BYTES 64
#define NO_OPTION G_MAXUINT

struct _TsPrompt
{
  GPtrArray *labels; /* one for each option */
  GPtrArray *strays;
};

typedef struct
{
  const char *start; /* where the text before it ends */
  const char *label;
  guint option; /* NO_OPTION for a stray */
} Part;

typedef struct
{
  const TsNode *node;
  GHashTable *unseen; /* keys not met yet, to index + 1 */
  GHashTable *seen;
} Keys;

static const char *
skip_blanks (const char *p)
{
  while (*p && *p != '\n' && g_unichar_isspace (g_utf8_get_char (p)))
    p = g_utf8_next_char (p);
  return p;
}

static gboolean
is_mark (gunichar c)
{
  return c == ':' || c == '.' || c == ')' || c == 0xff1a || c == 0xff09;
}

/* Exact, or else the same letter in the other case: "N: North" offers the key n. */
static guint
take_key (Keys *keys, const char *key)
{
  char other[2] = { g_ascii_isupper (*key) ? g_ascii_tolower (*key) : g_ascii_toupper (*key) };
  gpointer stolen, found = NULL;

  if (!g_hash_table_steal_extended (keys->unseen, key, &stolen, &found) && *key && !key[1] &&
      !g_hash_table_contains (keys->seen, key))
    g_hash_table_steal_extended (keys->unseen, other, &stolen, &found);
  if (found)
    g_hash_table_add (keys->seen, g_strdup (key));
  return GPOINTER_TO_UINT (found) - 1;
}

static gboolean
could_be_stray (const Keys *keys, const char *key, const char *mark)
{
  gboolean number = *key && key[strspn (key, G_CSET_DIGITS)] == '\0';
  gboolean letter = g_utf8_strlen (key, -1) == 1 && g_unichar_isalpha (g_utf8_get_char (key));

  /* Not the start of "e.g." or "10:30". */
  if ((*mark == '.' && mark[1] != ' ') || g_ascii_isdigit (mark[1]))
    return FALSE;
  return (number || letter) && !g_hash_table_contains (keys->seen, key);
}

/* Tries each mark in turn as the end of a key, since a key may hold marks of its own. */
static gboolean
read_part (Keys *keys, const char *start, GPtrArray *strays, Part *part)
{
  const char *key_start = start + (*start == '(');
  char key[MAX_KEY_BYTES + 1];

  for (const char *p = key_start; *p && *p != '\n' && p - key_start <= MAX_KEY_BYTES;
       p = g_utf8_next_char (p))
    {
      gboolean decimal =
          *p == '.' && p > key_start && g_ascii_isdigit (p[-1]) && g_ascii_isdigit (p[1]);

      if (p == key_start || !is_mark (g_utf8_get_char (p)) || decimal)
        continue;

      memcpy (key, key_start, p - key_start);
      key[p - key_start] = '\0';
      part->label = skip_blanks (g_utf8_next_char (p));
      part->option = take_key (keys, g_strchomp (key));
      if (part->option != NO_OPTION)
        return TRUE;

      if (strays && could_be_stray (keys, key, p))
        {
          g_ptr_array_add (strays, g_strdup (key));
          g_hash_table_add (keys->seen, g_strdup (key));
          return TRUE;
        }
    }
  return FALSE;
}

/* Whether a part may start after this character. */
static gboolean
is_break (const char *p)
{
  gunichar c = g_utf8_get_char (p);

  if (c == '.' || c == '!' || c == '?' || c == ':' || c == 0x2026)
    return g_unichar_isspace (g_utf8_get_char (g_utf8_next_char (p)));
  return c == ',' || c == ';' || c == '\n' || c == 0x3001 || c == 0x3002 || c == 0xff01 ||
         c == 0xff0c || c == 0xff1b || c == 0xff1f;
}

static void
keep_label (TsPrompt *self, const Part *part, const char *end)
{
  const char *line_end = memchr (part->label, '\n', end - part->label);
  g_autofree char *label =
      g_strchomp (g_strndup (part->label, (line_end ? line_end : end) - part->label));
  char *last = *label ? g_utf8_prev_char (label + strlen (label)) : label;
  gunichar c = g_utf8_get_char (last);

  if (c == ',' || c == ';' || c == 0x3001 || c == 0x3002 || c == 0xff0c || c == 0xff1b ||
      (c == '.' && !g_str_has_suffix (label, "..")))
    *last = '\0';
  if (part->option != NO_OPTION && *g_strchomp (label))
    self->labels->pdata[part->option] = g_steal_pointer (&label);
}

static const char *
after_next_break (const char *p)
{
  while (*p && !is_break (p))
    p = g_utf8_next_char (p);
  return *p ? g_utf8_next_char (p) : p;
}

static void
split (TsPrompt *self, Keys *keys, const char *text)
{
  Part last = { text, text, NO_OPTION };
  const char *p = text;

  while (*p)
    {
      const char *start = skip_blanks (p);
      gboolean after_colon = p > text && p[-1] == ':';
      Part part = { .start = p };

      if (g_str_has_prefix (start, "or ") && p > text && p[-1] == ',')
        start += 3;

      if (read_part (keys, start, after_colon ? NULL : self->strays, &part))
        {
          keep_label (self, &last, part.start);
          last = part;
          p = part.label;
        }
      p = after_next_break (p);
    }
  keep_label (self, &last, p);
}

TsPrompt *
ts_prompt_parse (const char *text, const TsNode *node)
{
  g_autoptr (GHashTable) unseen = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Keys keys = { node, unseen, seen };
  TsPrompt *self = g_new (TsPrompt, 1);

  self->labels = g_ptr_array_new_full (node->n_options, g_free);
  self->strays = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  g_ptr_array_set_size (self->labels, (int) node->n_options);
  for (guint i = 0; i < node->n_options; i++)
    g_hash_table_insert (unseen, node->options[i].key, GUINT_TO_POINTER (i + 1));

  split (self, &keys, text ? text : "");

  /* If no part matches an option, it is all prose. */
  if (g_hash_table_size (unseen) == node->n_options)
    g_ptr_array_set_size (self->strays, 0);
  return self;
}

void
ts_prompt_free (TsPrompt *self)
{
  g_ptr_array_unref (self->labels);
  g_ptr_array_unref (self->strays);
  g_free (self);
}

const char *
ts_prompt_get_label (const TsPrompt *self, guint option)
{
  return self->labels->pdata[option];
}

const char *const *
ts_prompt_get_strays (const TsPrompt *self)
{
  return (const char *const *) self->strays->pdata;
}
