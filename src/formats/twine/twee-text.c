#include "formats/twine/twee-text.h"

#include "formats/story/asset.h"
#include "formats/twine/book.h"
#include "story/prompt.h"

/* Stands for a value or an {if} while stars are paired. */
#define PLACEHOLDER '\x01'

typedef enum
{
  ITEM_CHARACTER,
  ITEM_VALUE,
  ITEM_TAG,  /* shows nothing */
  ITEM_EDGE, /* the same, but what stands on its two sides is never shown together */
} ItemKind;

typedef struct
{
  ItemKind kind;
  gunichar c;
  char *markup;
} Item;

static void
add_markup (GArray *items, ItemKind kind, char *markup)
{
  TS_APPEND (items, Item, kind, 0, markup);
}

static void
add_characters (GArray *items, const char *text, const char *end)
{
  for (; text < end; text = g_utf8_next_char (text))
    TS_APPEND (items, Item, ITEM_CHARACTER, g_utf8_get_char (text));
}

static void add_pieces (const TsTwee *self, GArray *items, const char *written,
                        const TsPiece *first);

static void
add_value (const TsTwee *self, GArray *items, const TsExpr *expr)
{
  gboolean is_constant = expr->kind == TS_EXPR_CONSTANT;
  g_autofree char *code = is_constant
                              ? ts_value_format (expr->value, ts_story_get_pool (self->story))
                              : ts_twee_write_value (self, expr);

  if (is_constant)
    add_characters (items, code, code + strlen (code));
  else
    add_markup (items, ITEM_VALUE,
                g_strdup_printf (ts_twee_has_script (self) ? "<<say %s>>" : "<<print %s>>", code));
}

static void
add_piece (const TsTwee *self, GArray *items, const char *written, const TsPiece *piece)
{
  g_autofree char *code = NULL;

  switch (piece->kind)
    {
    case TS_PIECE_INCLUDE:
      code = ts_twee_quote (self->names[piece->node]);
      add_markup (items, ITEM_VALUE, g_strdup_printf ("<<borrow %s \"text\">>", code));
      break;
    case TS_PIECE_WORDS: /* added with their emphasis, a character at a time */
      break;
    case TS_PIECE_VALUE:
      add_value (self, items, piece->expr);
      break;
    case TS_PIECE_IF:
      code = ts_twee_write_condition (self, piece->expr);
      add_markup (items, ITEM_TAG, g_strdup_printf ("<<if %s>>", code));
      add_pieces (self, items, written, piece->then);
      if (piece->otherwise)
        add_markup (items, ITEM_EDGE, g_strdup ("<<else>>"));
      add_pieces (self, items, written, piece->otherwise);
      add_markup (items, ITEM_TAG, g_strdup ("<</if>>"));
      break;
    }
}

/* The words of these pieces with their emphasis. others gets what each placeholder stands for. */
static TsStyled
style_pieces (const char *written, const TsPiece *first, GPtrArray *others)
{
  g_autoptr (GArray) stars = g_array_new (FALSE, FALSE, sizeof (guint));
  GString *text = g_string_new (NULL);

  for (const TsPiece *piece = first; piece; piece = piece->next)
    {
      gsize from = text->len;

      if (piece->kind == TS_PIECE_WORDS)
        ts_markup_append_words (text, stars, written + piece->start, written + piece->end);
      else
        g_string_append_c (text, PLACEHOLDER);
      for (; from < text->len; from++)
        if (text->str[from] == PLACEHOLDER)
          g_ptr_array_add (others, piece->kind == TS_PIECE_WORDS ? NULL : (gpointer) piece);
    }
  return ts_styled_from_stars (g_string_free (text, FALSE), stars);
}

static void
add_pieces (const TsTwee *self, GArray *items, const char *written, const TsPiece *first)
{
  static const char *const tags[][2] = { { "", "" },
                                         { "<em>", "</em>" },
                                         { "<strong>", "</strong>" },
                                         { "<strong><em>", "</em></strong>" } };
  g_autoptr (GPtrArray) others = g_ptr_array_new ();
  g_auto (TsStyled) styled = style_pieces (written, first, others);
  guint n_others = 0, n_stretches = 0;

  for (const char *p = styled.text; *p; p = g_utf8_next_char (p))
    {
      const TsStretch *stretch = styled.stretches && n_stretches < styled.stretches->len
                                     ? &g_array_index (styled.stretches, TsStretch, n_stretches)
                                     : NULL;
      const TsPiece *piece = *p == PLACEHOLDER ? others->pdata[n_others++] : NULL;

      if (stretch && p == styled.text + stretch->start)
        add_markup (items, ITEM_TAG, g_strdup (tags[stretch->style][0]));
      if (piece)
        add_piece (self, items, written, piece);
      else
        add_characters (items, p, g_utf8_next_char (p));
      if (stretch && g_utf8_next_char (p) == styled.text + stretch->end)
        {
          add_markup (items, ITEM_TAG, g_strdup (tags[stretch->style][1]));
          n_stretches++;
        }
    }
}

/* Whether something that is not white space is shown next, going this way. */
static gboolean
has_content (const GArray *items, gint64 i, int step)
{
  for (i += step; i >= 0 && i < items->len; i += step)
    {
      const Item *item = &g_array_index (items, Item, i);

      if (item->kind != ITEM_TAG)
        return item->kind == ITEM_VALUE ||
               (item->kind == ITEM_CHARACTER && !g_unichar_isspace (item->c));
    }
  return FALSE;
}

static gunichar
character_at (const GArray *items, gint64 i)
{
  return i >= 0 && i < items->len ? g_array_index (items, Item, i).c : 0;
}

/* White space stands as itself only where no reader would trim or merge it. */
static gboolean
is_safe (const GArray *items, gint64 i, gboolean on_one_line)
{
  gunichar c = character_at (items, i), before = character_at (items, i - 1),
           after = character_at (items, i + 1);

  if (c == '\n')
    return !on_one_line && (before != c || after != c) &&
           has_content (items, i - (before == c), -1) && has_content (items, i + (after == c), 1);
  if (c == ' ')
    return has_content (items, i, -1) && has_content (items, i, 1);
  if (g_unichar_isspace (c) || g_unichar_iscntrl (c) || c == 0xfeff)
    return FALSE;
  if (c > 127)
    return TRUE;

  return !strchr ("&<>[]{}$_\\@|`", (int) c) &&
         !(strchr ("'\"/~^=-", (int) c) && (before == c || after == c)) &&
         !(strchr ("!*#:", (int) c) && (before == 0 || before == '\n')) &&
         !(c == '/' && (after == '*' || after == '%')) &&
         !(strchr (":?", (int) c) && after != 0 && !g_unichar_isspace (after) && after != '"' &&
           after < 128);
}

static char *
write_items (GArray *items, gboolean on_one_line)
{
  GString *out = g_string_new (NULL);

  for (guint i = 0; i < items->len; i++)
    {
      const Item *item = &g_array_index (items, Item, i);
      g_autofree char *markup = item->markup;

      if (markup)
        g_string_append (out, markup);
      else if (is_safe (items, i, on_one_line))
        g_string_append_unichar (out, item->c);
      else if (item->c == '\n')
        g_string_append (out, TS_TWEE_LINE_END);
      else
        g_string_append_printf (out, "&#%02u;", item->c);
    }
  return g_string_free (out, FALSE);
}

char *
ts_twee_write_markup (const TsTwee *self, const TsMarkup *markup, gboolean on_one_line)
{
  g_autoptr (GArray) items = g_array_new (FALSE, FALSE, sizeof (Item));

  if (markup->pieces)
    add_pieces (self, items, markup->written, markup->pieces);
  else if (markup->written)
    add_characters (items, markup->written, markup->written + strlen (markup->written));
  return write_items (items, on_one_line);
}

char *
ts_twee_write_words (const char *text)
{
  return ts_twee_write_markup (NULL, &(TsMarkup){ (char *) text }, TRUE);
}

char *
ts_twee_on_one_line (const char *text)
{
  GString *line = g_string_new (NULL);

  for (; *text; text = g_utf8_next_char (text))
    {
      gunichar c = g_utf8_get_char (text);

      g_string_append_unichar (
          line, g_unichar_iscntrl (c) || g_unichar_isspace (c) || c == 0xfeff ? ' ' : c);
    }
  return g_strstrip (g_string_free (line, FALSE));
}

gboolean
ts_twee_has_label (const TsOption *option)
{
  return option->text.written && option->text.written[strspn (option->text.written, " \t\r\n")];
}

char *
ts_twee_write_label (const TsTwee *self, const TsNode *node, guint index)
{
  const TsOption *option = &node->options[index];
  g_autofree char *words = ts_markup_dup_words (&node->prompt);
  g_autoptr (TsPrompt) plain = NULL;
  g_autoptr (TsPrompt) marked = NULL;
  g_auto (TsSlip) slip = { 0 };
  TsMarkup markup;
  char *label;

  if (ts_twee_has_label (option))
    return ts_twee_write_markup (self, &option->text, TRUE);

  plain = ts_prompt_parse (words, node);
  marked = ts_prompt_parse (node->prompt.written, node);
  if (!ts_prompt_get_label (plain, index))
    return ts_twee_write_words (option->key);

  markup = ts_markup_parse (self->story, g_strdup (ts_prompt_get_label (marked, index)), &slip);
  label = markup.pieces && node->prompt.pieces
              ? ts_twee_write_markup (self, &markup, TRUE)
              : ts_twee_write_words (ts_prompt_get_label (plain, index));
  ts_markup_clear (&markup);
  return label;
}

/* A word that is no operator or keyword, in TwineScript or in JavaScript. */
#define PLAIN_WORD                                                                                 \
  "\\b(?!(?:to|n?eq|is|isnot|[gl]te?|and|or|not|n?def|in|of|instanceof|typeof|void|delete|new|"    \
  "var|let|const|throw|await|async|yield|do|else|function|class|extends)\\b)\\w+"

/* SugarCube runs a label as script, and shows the label itself only if that gives no text or
 * number. What a browser's names hold cannot be known here, so a label must be a syntax error,
 * or one word that is not in lower case as theirs are. */
static gboolean
is_no_script (const char *label)
{
  return g_regex_match_simple ("^(?![a-z]|Infinity$|NaN$)[^ ]+$|"
                               "^[^']*?" PLAIN_WORD "(?: +" PLAIN_WORD "|['!?]|(?<!\\d)\\.$)",
                               label, 0, 0);
}

gboolean
ts_twee_suits_brackets (const char *text, gboolean is_label)
{
  if (is_label && !g_unichar_isalpha (g_utf8_get_char (text)))
    return FALSE;

  for (const char *p = text; *p; p++)
    if ((guchar) *p < 128 && !g_ascii_isalnum (*p) &&
        !(strchr (is_label ? " '" : " '_-", *p) || (strchr (",.!?", *p) && (p[1] == ' ' || !p[1]))))
      return FALSE;
  return !is_label || is_no_script (text);
}

char *
ts_twee_write_picture (const TsNode *node)
{
  g_autofree char *path = NULL, *line = NULL, *alt = NULL;

  if (!node->image || !ts_picture_path_is_local (node->image))
    return NULL;

  path = g_markup_escape_text (node->image, -1);
  line = ts_twee_on_one_line (node->image_alt ? node->image_alt : "");
  alt = g_markup_escape_text (line, -1);
  return g_strdup_printf ("<img src=\"%s\" alt=\"%s\">", path, alt);
}
