#include "formats/twine/markup.h"

#include "story/variables.h"

#define MAX_DEPTH 50
#define MAX_EMPHASIS_BYTES 4000

#define HARLOWE (1 << TS_DIALECT_HARLOWE)
#define SUGARCUBE (1 << TS_DIALECT_SUGARCUBE)
#define OTHER (1 << TS_DIALECT_OTHER)

static const struct
{
  const char *spelling;
  int style; /* 0 for one that we lack */
  guint dialects;
} marks[] = {
  { "''", TS_STYLE_BOLD, HARLOWE | SUGARCUBE },
  { "//", TS_STYLE_ITALIC, HARLOWE | SUGARCUBE },
  { "**", TS_STYLE_BOLD, HARLOWE | OTHER },
  { "*", TS_STYLE_ITALIC, HARLOWE | OTHER },
  { "~~", 0, HARLOWE | SUGARCUBE | OTHER },
  { "^^", 0, HARLOWE | SUGARCUBE },
  { "__", 0, SUGARCUBE },
  { "==", 0, SUGARCUBE },
};

/* Pairs with nothing between them that is markup. */
static const struct
{
  const char *open, *close;
  guint dialects;
  enum
  {
    SHOWN,
    HIDDEN,
    LOST
  } fate;
} spans[] = {
  { "<!--", "-->", HARLOWE | SUGARCUBE | OTHER, HIDDEN },
  { "/*", "*/", SUGARCUBE, HIDDEN },
  { "/%", "%/", SUGARCUBE, HIDDEN },
  { "\"\"\"", "\"\"\"", SUGARCUBE, SHOWN },
  { "{{{", "}}}", SUGARCUBE, SHOWN },
  { "<nowiki>", "</nowiki>", SUGARCUBE, SHOWN },
  { "``", "``", HARLOWE, SHOWN },
  { "`", "`", HARLOWE, SHOWN },
  { "<%", "%>", OTHER, LOST },
  { "{", "}", OTHER, LOST },
};

void
ts_twine_add_all (TsBits *bits, TsBit *first)
{
  if (!first)
    return;

  *(bits->last ? &bits->last->next : &bits->first) = first;
  for (bits->last = first; bits->last->next;)
    bits->last = bits->last->next;
}

TsBit *
ts_twine_add (TsTwineParser *self, TsBits *bits, TsBitKind kind, const char *start)
{
  TsBit *bit = ts_book_make (self->book, TsBit);

  *bit = (TsBit){ kind, .passage = self->passage, .start = start, .end = self->at };
  ts_twine_add_all (bits, bit);
  return bit;
}

TsBit *
ts_twine_add_at (TsTwineParser *self, TsBits *bits, TsBitKind kind, const TsMacro *macro)
{
  TsBit *bit = ts_twine_add (self, bits, kind, macro->start);

  bit->end = macro->end;
  return bit;
}

void
ts_twine_add_text (TsTwineParser *self, TsBits *bits, TsBitKind kind, const char *text)
{
  ts_twine_add (self, bits, kind, self->at)->text = text;
}

void
ts_twine_add_style (TsTwineParser *self, TsBits *bits, int style)
{
  if (style)
    ts_twine_add (self, bits, TS_BIT_STYLE, self->at)->number = style;
}

void
ts_twine_lose (TsTwineParser *self, const char *start, TsLoss loss)
{
  ts_book_lose (self->book, &(TsBit){ .passage = self->passage, .start = start, .end = self->at },
                loss);
}

const char *
ts_twine_find (TsTwineParser *self, const char *from, const char *needle)
{
  const char *found = strstr (from, needle);

  ts_book_spend (self->book, (found ? (gsize) (found - from) : strlen (from)) / 8);
  return found;
}

/* What is printed is markup in its turn. */
void
ts_twine_add_print (TsTwineParser *self, TsBits *bits, const TsTerm *term, const char *start)
{
  if (term->kind == TS_TERM_STRING)
    ts_twine_add_all (bits, ts_twine_parse_text (self, term->text));
  else
    ts_twine_add (self, bits, TS_BIT_PRINT, start)->term = term;
}

TsBit *
ts_twine_make_label (TsTwineParser *self, const TsTerm *term, const char *start)
{
  TsBits label = { 0 };

  ts_twine_add_print (self, &label, term, start);
  return label.first;
}

/* A record becomes a variable for each of its properties. */
void
ts_twine_add_set (TsTwineParser *self, TsBits *bits, const char *variable, const TsTerm *value,
                  const char *start)
{
  TsBit *bit;

  if (value->kind == TS_TERM_RECORD)
    {
      for (guint i = 0; i + 1 < value->n; i += 2)
        if (value->operands[i]->kind == TS_TERM_STRING)
          ts_twine_add_set (
              self, bits, ts_book_printf (self->book, "%s.%s", variable, value->operands[i]->text),
              value->operands[i + 1], start);
        else
          ts_twine_lose (self, start, TS_LOSS_DROPPED);
      return;
    }

  bit = ts_twine_add (self, bits, TS_BIT_SET, start);
  bit->text = variable;
  bit->term = value;
  g_ptr_array_add (self->book->sets, bit);
}

/* To the next comma or semicolon that is outside all brackets. */
static const char *
skip_statement (const char *p)
{
  for (int depth = 0; *p && (depth > 0 || !strchr (",;", *p)); p++)
    {
      const char *end = *p == '"' ? ts_term_parser_skip_string (p) : NULL;

      depth += (strchr ("([{", *p) != NULL) - (strchr (")]}", *p) != NULL);
      if (end)
        p = end - 1;
    }
  return p;
}

void
ts_twine_add_sets (TsTwineParser *self, TsBits *bits, const char *text, const char *start)
{
  TsTermParser parser = { self->book, text };

  while (!ts_term_parser_is_done (&parser))
    {
      const char *from = parser.at;
      const char *variable = NULL;
      const TsTerm *value = ts_term_parser_read_assignment (&parser, &variable);

      if (!ts_term_parser_is_done (&parser) && !strchr (",;$", *parser.at))
        value = ts_term_give_up (value);
      if (value->kind == TS_TERM_UNKNOWN)
        parser.at = skip_statement (from);

      if (variable)
        ts_twine_add_set (self, bits, variable, value, start);
      else if (parser.at > from)
        ts_twine_lose (self, start, TS_LOSS_DROPPED);
      parser.at += *parser.at == ',' || *parser.at == ';';
      if (!ts_book_spend (self->book, strlen (from) / 16))
        break;
    }
  if (parser.asks)
    ts_twine_lose (self, start, TS_LOSS_INPUT);
}

/* A passage's own name comes first. Failing that, SugarCube takes it for an expression. */
static const TsTerm *
read_target (TsTwineParser *self, const char *name)
{
  const char *trimmed = g_strstrip (ts_book_keep (self->book, g_strdup (name)));
  const TsTerm *term;

  if (g_hash_table_contains (self->book->named, name))
    return ts_term_leaf (self->book, TS_TERM_STRING, name, 0);

  term = ts_term_parser_read_all (self->book, trimmed);
  if (g_hash_table_contains (self->book->named, trimmed) || term->kind == TS_TERM_NUMBER ||
      term->kind == TS_TERM_FLAG || (term->kind == TS_TERM_UNKNOWN && *trimmed != '$'))
    return ts_term_leaf (self->book, TS_TERM_STRING, trimmed, 0);
  return term;
}

static TsBit *
read_label (TsTwineParser *self, const char *label, const char *start)
{
  const TsTerm *term =
      self->book->dialect == TS_DIALECT_SUGARCUBE && *label && strchr ("\"'$", *label)
          ? ts_term_parser_read_all (self->book, label)
          : NULL;

  return term && term->kind != TS_TERM_UNKNOWN ? ts_twine_make_label (self, term, start)
                                               : ts_twine_parse_text (self, label);
}

static void
split_link (char *inside, const char **label, const char **target)
{
  char *right = g_strrstr (inside, "->");
  char *left = right ? NULL : strstr (inside, "<-");
  char *bar = right || left ? NULL : strrchr (inside, '|');
  char *cut = right ? right : left ? left : bar;

  *label = *target = inside;
  if (cut)
    {
      *cut = '\0';
      *(left ? label : target) = cut + (bar ? 1 : 2);
    }
}

/* The "]]" of a link. SugarCube lets brackets pair up inside one, and "][" start a setter. */
static const char *
find_link_end (TsTwineParser *self, const char **setter)
{
  gboolean nests = self->book->dialect != TS_DIALECT_HARLOWE;
  const char *p = self->at + 2;

  for (guint depth = 0; *p && (*p != '\n' || !nests) && ts_book_spend (self->book, 1); p++)
    if (*p == '[' && nests)
      depth++;
    else if (*p == ']' && depth > 0)
      depth--;
    else if (*p == ']' && p[1] == '[' && nests && !*setter)
      *setter = ++p + 1;
    else if (*p == ']')
      return p[1] == ']' ? p : NULL;
  return NULL;
}

gboolean
ts_twine_read_link (TsTwineParser *self, TsBits *bits)
{
  const char *start = self->at;
  const char *setter = NULL;
  const char *end =
      g_str_has_prefix (start, "[[") && start[2] != '[' ? find_link_end (self, &setter) : NULL;
  const char *label, *target;
  TsBits body = { 0 };
  TsBit *link;

  if (!end || end == start + 2)
    return FALSE;

  self->at = end + 2;
  split_link ((char *) ts_book_cut (self->book, start + 2, setter ? setter - 2 : end), &label,
              &target);
  if (strstr (target, "://") && !g_hash_table_contains (self->book->named, target))
    {
      ts_twine_add_text (self, bits, TS_BIT_TEXT, label);
      return TRUE;
    }

  link = ts_twine_add (self, bits, TS_BIT_LINK, start);
  link->term = read_target (self, target);
  link->label = read_label (self, label, start);
  if (setter)
    ts_twine_add_sets (self, &body, ts_book_cut (self->book, setter, end), start);
  link->body = body.first;
  return TRUE;
}

static gboolean
read_span (TsTwineParser *self, TsBits *bits)
{
  const char *start = self->at;

  for (gsize i = 0; i < G_N_ELEMENTS (spans); i++)
    if (spans[i].dialects & 1 << self->book->dialect && g_str_has_prefix (start, spans[i].open))
      {
        const char *inside = start + strlen (spans[i].open);
        const char *end = ts_twine_find (self, inside, spans[i].close);

        if (!end)
          continue;

        self->at = end + strlen (spans[i].close);
        ts_twine_add_text (self, bits, TS_BIT_LITERAL,
                           spans[i].fate == SHOWN ? ts_book_cut (self->book, inside, end) : "");
        if (spans[i].fate == LOST)
          ts_twine_lose (self, start, TS_LOSS_DROPPED);
        return TRUE;
      }
  return FALSE;
}

static gboolean
read_mark (TsTwineParser *self, TsBits *bits)
{
  for (guint i = 0; i < G_N_ELEMENTS (marks); i++)
    if (marks[i].dialects & 1 << self->book->dialect &&
        g_str_has_prefix (self->at, marks[i].spelling))
      {
        const char *after = self->at + strlen (marks[i].spelling);
        gboolean closes = self->open_marks & 1U << i;

        if (!closes && ((*self->at == '*' && g_ascii_isspace (*after)) ||
                        !g_strstr_len (after, MAX_EMPHASIS_BYTES, marks[i].spelling)))
          continue;

        self->at = after;
        self->open_marks ^= 1U << i;
        ts_twine_add_style (self, bits, closes ? -marks[i].style : marks[i].style);
        return TRUE;
      }
  return FALSE;
}

static gboolean
read_variable (TsTwineParser *self, TsBits *bits)
{
  const char *start = self->at;
  const char *end = ts_term_parser_skip_variable (self->book->dialect, start);
  TsBit *bit;

  if (end == start || self->book->dialect == TS_DIALECT_OTHER ||
      (*start == '_' && (start[1] == '_' || (start > self->text && g_ascii_isalnum (start[-1])))))
    return FALSE;

  /* In Harlowe's prose "$name's hat" is no property, and before a hook a variable is its style. */
  if (self->book->dialect == TS_DIALECT_HARLOWE)
    end = ts_skip_name (start + 1);
  self->at = end;

  if (self->book->dialect == TS_DIALECT_HARLOWE && *end == '[' && (end[1] != '[' || end[2] == '['))
    {
      bit = ts_twine_add (self, bits, TS_BIT_IF, start);
      bit->term = ts_term_parser_read_all (self->book, ts_book_cut (self->book, start, end));
      bit->number = TRUE;
      bits->last_if = bit;
      {
        TsBits body = { 0 };

        ts_harlowe_read (self, &body);
        bit->body = body.first;
      }
      return TRUE;
    }

  bit = ts_twine_add (self, bits, TS_BIT_PRINT, start);
  bit->text = ts_book_cut (self->book, start, end);
  bit->term = ts_term_parser_read_all (self->book, bit->text);
  return TRUE;
}

/* Headings, rules, alignment, and the lines of Chapbook's modifiers. */
static gboolean
read_line_start (TsTwineParser *self, TsBits *bits)
{
  const char *start = self->at;
  TsDialect dialect = self->book->dialect;
  gsize heading = strspn (start, dialect == TS_DIALECT_SUGARCUBE ? "!" : "#");
  gsize rule = strspn (start, dialect == TS_DIALECT_HARLOWE ? "-=<>| " : "-");

  if (start > self->text && start[-1] != '\n')
    return FALSE;

  if (heading > 0 && heading <= 6 && self->depth == 1)
    self->at += heading;
  else if (rule >= 3 && (start[rule] == '\n' || !start[rule]) && strspn (start, " ") < rule)
    self->at += rule;
  else if (dialect == TS_DIALECT_OTHER && *start == '[' && start[1] != '[' &&
           start[strcspn (start, "\n") - 1] == ']' &&
           strcspn (start, "]") + 1 == strcspn (start, "\n"))
    {
      self->at += strcspn (start, "\n");
      ts_twine_lose (self, start, TS_LOSS_DROPPED);
    }
  else
    return FALSE;

  ts_twine_add_text (self, bits, TS_BIT_LITERAL, "");
  return TRUE;
}

static gboolean
read_line_end (TsTwineParser *self, TsBits *bits)
{
  const char *p = self->at;

  /* A backslash on either side of a line end joins the lines. */
  if ((*p == '\\' || *p == '\n') && p[1 + strspn (p + 1, " \t")] == (*p == '\n' ? '\\' : '\n'))
    self->at += strspn (p + 1, " \t") + 2;
  else if (*p == '\n' && self->collapsing)
    {
      self->at += strspn (p, " \t\n");
      ts_twine_add_text (self, bits, TS_BIT_TEXT, " ");
    }
  else if (*p == '\n')
    {
      self->at++;
      ts_twine_add_text (self, bits, TS_BIT_TEXT, "\n");
    }
  return self->at > p;
}

static void
read_words (TsTwineParser *self, TsBits *bits)
{
  const char *start = self->at;

  if (g_str_has_prefix (start, "://"))
    self->at += strcspn (start, " \t\n<[]\"'");
  else
    {
      self->at = g_utf8_next_char (start);
      self->at += strcspn (self->at, "\n\\<&[](){}|$_'\"/*~^=`@:");
    }
  ts_twine_add_text (self, bits, TS_BIT_TEXT, ts_book_cut (self->book, start, self->at));
}

static gboolean
read_construct (TsTwineParser *self, TsBits *bits)
{
  TsDialect dialect = self->book->dialect;

  return read_line_start (self, bits) || read_line_end (self, bits) || read_span (self, bits) ||
         ts_twine_read_link (self, bits) ||
         (dialect == TS_DIALECT_HARLOWE && ts_harlowe_read (self, bits)) ||
         (dialect == TS_DIALECT_SUGARCUBE && ts_sugarcube_read (self, bits)) ||
         ts_twine_read_html (self, bits) || read_variable (self, bits) || read_mark (self, bits);
}

TsBit *
ts_twine_parse_block (TsTwineParser *self)
{
  TsBits bits = { 0 };
  const char *start = self->at;

  if (++self->depth > MAX_DEPTH)
    {
      self->at += strlen (self->at);
      self->book->limit = ts_book_explain_depth (self->book, MAX_DEPTH);
      ts_twine_lose (self, start, TS_LOSS_DROPPED);
    }
  while (*self->at && !self->is_stopping && ts_book_spend (self->book, 1))
    if (!read_construct (self, &bits))
      read_words (self, &bits);

  self->is_stopping = FALSE;
  self->depth--;
  return bits.first;
}

TsBit *
ts_twine_parse_text (TsTwineParser *self, const char *text)
{
  TsTwineParser inner = { self->book, self->passage, text, text, self->depth };

  return ts_twine_parse_block (&inner);
}

void
ts_passage_parse (TsBook *book, TsPassage *passage)
{
  TsTwineParser self = { book, passage, passage->text, passage->text };
  const char *variables = book->dialect == TS_DIALECT_OTHER ? strstr (self.at, "\n--\n") : NULL;

  /* Chapbook's. */
  if (variables)
    {
      self.at = variables + strlen ("\n--\n");
      ts_twine_lose (&self, passage->text, TS_LOSS_DROPPED);
    }
  self.collapsing = ts_passage_has_tag (passage, "nobr");
  passage->bits = ts_twine_parse_block (&self);
}
