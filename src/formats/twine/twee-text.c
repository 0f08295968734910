#include "formats/twine/twee-text.h"

#include "formats/story/picture.h"
#include "formats/twine/book.h"
#include "story/operators.h"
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

static char *write_expr (const TsTwee *self, const TsExpr *expr, gboolean bare);

char *
ts_twee_quote (const char *text)
{
  GString *out = g_string_new ("\"");

  for (; *text; text++)
    if (*text == '"' || *text == '\\')
      g_string_append_printf (out, "\\%c", *text);
    else if (*text == '[' || *text == ']' || (*text == '<' && text[1] == '/' && text[2] == 's'))
      g_string_append_printf (out, "\\u%04x", *text);
    else
      g_string_append_c (out, *text);
  return g_string_free (g_string_append_c (out, '"'), FALSE);
}

char *
ts_twee_quote_text (const char *text)
{
  GString *out = g_string_new ("\"");

  for (; *text; text = g_utf8_next_char (text))
    {
      gunichar c = g_utf8_get_char (text);

      if (c != ' ' && (g_unichar_iscntrl (c) || g_unichar_isspace (c) ||
                       (c < 128 && strchr ("\"\\[]<>`", (int) c))))
        g_string_append_printf (out, "\\u%04x", c);
      else
        g_string_append_unichar (out, c);
    }
  return g_string_free (g_string_append_c (out, '"'), FALSE);
}

char *
ts_twee_name_variable (const TsTwee *self, guint index)
{
  const char *name = ts_variables_get (ts_story_get_variables (self->story), index)->name;

  if (g_str_has_prefix (name, &TS_TWEE_MARK[1]) || ts_is_among (name, " args __proto__ ") ||
      (ts_twee_has_script (self) &&
       (g_str_equal (name, "_play") || g_str_has_prefix (name, "_variable_"))))
    return g_strdup_printf ("_variable_%u", index);
  return g_strdup (name);
}

char *
ts_twee_write_variable (const TsTwee *self, guint index)
{
  g_autofree char *name = ts_twee_name_variable (self, index);

  return g_strdup_printf (g_str_is_ascii (name) ? "$%s" : "State.variables[\"%s\"]", name);
}

static char *
write_mark (const TsTwee *self, guint mark)
{
  if (!g_hash_table_contains (self->marks, GUINT_TO_POINTER (mark)))
    g_hash_table_insert (self->marks, GUINT_TO_POINTER (mark),
                         GUINT_TO_POINTER (g_hash_table_size (self->marks) + 1));
  return g_strdup_printf (TS_TWEE_MARK "%u", GPOINTER_TO_UINT (g_hash_table_lookup (
                                                 self->marks, GUINT_TO_POINTER (mark))));
}

static char *
write_list (const TsTwee *self, TsValue list)
{
  GString *out = g_string_new ("[");
  guint n_items;
  const TsValue *items = ts_value_get_items (list, ts_story_get_pool (self->story), &n_items);

  for (guint i = 0; i < n_items; i++)
    {
      g_autofree char *item = ts_twee_write_constant (self, items[i]);

      g_string_append_printf (out, "%s%s", i > 0 ? ", " : "", item);
    }
  return g_string_free (g_string_append_c (out, ']'), FALSE);
}

/* SugarCube reads a text as markup when it prints it, so without the script's <<say>> texts are
 * stored ready for that. */
char *
ts_twee_write_constant (const TsTwee *self, TsValue value)
{
  g_autofree char *text = ts_value_format (value, ts_story_get_pool (self->story));
  g_autofree char *words = NULL;

  if (ts_value_get_type (value) != TS_TYPE_TEXT)
    return ts_value_get_type (value) == TS_TYPE_LIST ? write_list (self, value)
                                                     : g_steal_pointer (&text);
  if (ts_twee_has_script (self))
    return ts_twee_quote_text (text);

  words = ts_twee_write_words (text);
  return ts_twee_quote (words);
}

static char *
write_flag (const TsTwee *self, const TsExpr *expr, gboolean bare)
{
  g_autofree char *number = expr->type == TS_TYPE_INTEGER ? write_expr (self, expr, FALSE) : NULL;

  return number ? g_strdup_printf (bare ? "%s isnot 0" : "(%s isnot 0)", number)
                : write_expr (self, expr, bare);
}

char *
ts_twee_write_condition (const TsTwee *self, const TsExpr *expr)
{
  return expr ? write_flag (self, expr, TRUE) : NULL;
}

static char *
write_operand (const TsTwee *self, const TsExpr *expr, TsTakes takes)
{
  return (takes == TS_TAKES_CONDITION ? write_flag : write_expr) (self, expr, FALSE);
}

static GString *
bracket (GString *text)
{
  return g_string_append_c (g_string_prepend_c (text, '('), ')');
}

/* Puts the pattern of op round out, its first operand. Returns the operand after its last. */
static const TsExpr *
fill_pattern (const TsTwee *self, GString *out, const TsOperator *op, const TsExpr *rest)
{
  g_auto (GStrv) parts = g_strsplit (op->sugarcube, "#", -1);

  g_string_prepend (out, parts[0]);
  g_string_append (out, parts[1]);
  for (guint i = 1; op->takes[i]; i++, rest = rest->next)
    {
      g_autofree char *text = write_operand (self, rest, op->takes[i]);

      g_string_append_printf (out, "%s%s", text, parts[i + 1]);
    }
  return rest;
}

static void
append_operation (const TsTwee *self, GString *out, const TsExpr *expr)
{
  g_autofree char *first = write_operand (self, expr->first, expr->op->takes[0]);
  const TsExpr *rest =
      fill_pattern (self, g_string_append (out, first), expr->op, expr->first->next);

  while (rest)
    rest = fill_pattern (self, rest->join->level == TS_LEVEL_COMPARE ? bracket (out) : out,
                         rest->join, rest);
}

/* Unless it may stand bare, anything with an operator in it is put in brackets. */
static char *
write_expr (const TsTwee *self, const TsExpr *expr, gboolean bare)
{
  g_autoptr (GString) out = g_string_new (NULL);
  g_autofree char *name = NULL;

  switch (expr->kind)
    {
    case TS_EXPR_CONSTANT:
      return ts_twee_write_constant (self, expr->value);
    case TS_EXPR_VARIABLE:
      return ts_twee_write_variable (self, expr->index);
    case TS_EXPR_MARK:
      return write_mark (self, expr->index);
    case TS_EXPR_VISITED:
      name = ts_twee_quote (self->names[expr->index]);
      if (ts_twee_has_script (self))
        return g_strdup_printf ("setup.hasLeft(%s)", name);
      g_string_printf (out, "visited(%s) gt %d", name,
                       expr->index == self->node && !self->has_left);
      break;
    case TS_EXPR_VISITS:
      name = expr->index == TS_HERE ? g_strdup ("") : ts_twee_quote (self->names[expr->index]);
      return g_strdup_printf ("setup.visits(%s)", name);
    case TS_EXPR_CALLS:
      return g_strdup ("setup.calls()");
    case TS_EXPR_LUCK:
      return g_strdup_printf ("setup.luck(%u, %d)", expr->salt, expr->faces);
    case TS_EXPR_DICE:
      for (int i = 0; i < expr->dice; i++)
        g_string_append_printf (out, "%srandom(1, %d)", i > 0 ? " + " : "", expr->faces);
      bare |= expr->dice == 1;
      break;
    case TS_EXPR_UNARY:
    case TS_EXPR_WHEN:
    case TS_EXPR_CHAIN:
      append_operation (self, out, expr);
      break;
    }
  return g_strdup ((bare ? out : bracket (out))->str);
}

static void
append_set (const TsTwee *self, GString *out, const TsAssignment *set)
{
  g_autofree char *name = (set->is_mark ? write_mark : ts_twee_write_variable) (self, set->index);
  g_autofree char *value = write_expr (self, set->value, TRUE);
  g_autofree char *limited = ts_twee_has_script (self) && ts_type_is_pooled (set->value->type)
                                 ? ts_twee_name_variable (self, set->index)
                                 : NULL;

  if (limited)
    g_string_append_printf (out, "<<set %s to setup.fit(\"%s\", %s)>>", name, limited, value);
  else
    g_string_append_printf (out, "<<set %s to %s>>", name, value);
}

void
ts_twee_append_sets (const TsTwee *self, GString *out, const TsAssignment *first)
{
  for (const TsAssignment *set = first; set; set = set->next)
    {
      g_autofree char *condition = set->then ? ts_twee_write_condition (self, set->value) : NULL;

      if (!condition)
        {
          append_set (self, out, set);
          continue;
        }
      g_string_append_printf (out, "<<if %s>>", condition);
      ts_twee_append_sets (self, out, set->then);
      g_string_append (out, "<</if>>");
    }
}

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
                              : write_expr (self, expr, TRUE);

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
      code = write_flag (self, piece->expr, TRUE);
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

gboolean
ts_twee_suits_brackets (const char *text, gboolean is_label)
{
  gunichar first = g_utf8_get_char (text);

  if (is_label && !(g_unichar_isalpha (first) && (!g_ascii_islower (*text) || strchr (text, ' '))))
    return FALSE;

  for (const char *p = text; *p; p++)
    if ((guchar) *p < 128 && !g_ascii_isalnum (*p) &&
        !(strchr (is_label ? " '" : " '_-", *p) || (strchr (",.!?", *p) && (p[1] == ' ' || !p[1]))))
      return FALSE;
  return !is_label || !g_regex_match_simple ("^(typeof|delete|new|void) ", text, 0, 0);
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
