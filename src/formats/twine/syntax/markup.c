#include "formats/twine/syntax/markup.h"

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

TsBit *
ts_twine_add (TsTwineParser *self, TsBits *bits, TsBitKind kind, const char *start)
{
  TsBit *bit = ts_book_make (self->book, TsBit);

  *bit = (TsBit){ kind, .passage = self->passage, .start = start, .end = self->at };
  *(bits->last ? &bits->last->next : &bits->first) = bit;
  bits->last = bit;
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
ts_twine_add_loss (TsTwineParser *self, TsBits *bits, const char *start, TsLoss loss)
{
  ts_twine_add (self, bits, TS_BIT_LOST, start)->number = (int) loss;
}

const char *
ts_twine_find (const TsTwineParser *self, const char *from, const char *needle)
{
  const char *found = strstr (from, needle);

  ts_book_spend (self->book, (found ? (gsize) (found - from) : strlen (from)) / 8);
  return found;
}

/* SugarCube tries both parts of a link as expressions, and takes them as they are if that fails. */
static const TsTerm *
try_expression (TsTwineParser *self, const char *text)
{
  const TsTerm *term = self->book->dialect == TS_DIALECT_SUGARCUBE && strpbrk (text, "\"'($_")
                           ? ts_script_parse (self->book, text)
                           : NULL;

  if (!term || term->kind == TS_TERM_FAULT || term->kind == TS_TERM_NAME ||
      term->kind == TS_TERM_SEQUENCE ||
      (term->kind == TS_TERM_CALL && !g_ascii_islower (*text) && *term->text != '.') ||
      (term->kind == TS_TERM_UNKNOWN && *text != '$'))
    return NULL;
  return term;
}

/* A passage's own name comes first. */
const TsTerm *
ts_twine_read_target (TsTwineParser *self, const char *name)
{
  const char *trimmed = g_strstrip (ts_book_keep (self->book, g_strdup (name)));
  const TsTerm *term = NULL;

  /* Twine makes a passage of whatever a link names, even a variable. Harlowe ignores it. */
  if (self->book->dialect == TS_DIALECT_HARLOWE && *trimmed == '$' &&
      !*ts_harlowe_skip_variable (trimmed))
    return ts_term_new_leaf (self->book, TS_TERM_VARIABLE, trimmed);
  if (g_hash_table_contains (self->book->named, name))
    return ts_term_new_leaf (self->book, TS_TERM_STRING, name);

  if (self->book->dialect == TS_DIALECT_HARLOWE && *trimmed && !*ts_harlowe_skip_variable (trimmed))
    term = ts_term_new_leaf (self->book, TS_TERM_VARIABLE, trimmed);
  else if (self->book->dialect == TS_DIALECT_HARLOWE)
    term = ts_harlowe_parse_macro (self->book, &(const char *){ trimmed });
  else
    term = try_expression (self, trimmed);
  return term && !g_hash_table_contains (self->book->named, trimmed)
             ? term
             : ts_term_new_leaf (self->book, TS_TERM_STRING, trimmed);
}

static TsBit *
read_label (TsTwineParser *self, const char *label, const char *start)
{
  const TsTerm *term = try_expression (self, label);
  TsBits bits = { 0 };

  if (!term || term->kind == TS_TERM_STRING)
    return ts_twine_parse_text (self, term ? term->text : label);

  ts_twine_add (self, &bits, TS_BIT_TERM, start)->term = term;
  bits.first->text = label;
  return bits.first;
}

/* Harlowe takes the last arrow that points right, and SugarCube the first divider of any kind. */
static void
split_link (char *inside, gboolean takes_first, const char **label, const char **target)
{
  char *right = takes_first ? strstr (inside, "->") : g_strrstr (inside, "->");
  char *left = strstr (inside, "<-");
  char *bar = takes_first ? strchr (inside, '|') : strrchr (inside, '|');
  char *cut = right ? right : left ? left : bar;

  if (takes_first && bar && bar < cut)
    cut = bar;

  *label = *target = inside;
  if (cut)
    {
      *(cut == left ? label : target) = cut + (cut == bar ? 1 : 2);
      *cut = '\0';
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
  TsBit *link;

  if (!end || end == start + 2)
    return FALSE;

  self->at = end + 2;
  split_link ((char *) ts_book_cut (self->book, start + 2, setter ? setter - 2 : end),
              self->book->dialect == TS_DIALECT_SUGARCUBE, &label, &target);
  if (strstr (target, "://") && !g_hash_table_contains (self->book->named, target))
    {
      ts_twine_add_text (self, bits, TS_BIT_TEXT, label);
      return TRUE;
    }

  link = ts_twine_add (self, bits, TS_BIT_LINK, start);
  link->term = ts_twine_read_target (self, target);
  link->label = read_label (self, label, start);
  link->setter =
      setter ? ts_script_parse (self->book, ts_book_cut (self->book, setter, end)) : NULL;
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
          ts_twine_add_loss (self, bits, start, TS_LOSS_DROPPED);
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
      ts_twine_add_loss (self, bits, start, TS_LOSS_DROPPED);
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
         ts_twine_read_html (self, bits) || read_mark (self, bits);
}

gboolean
ts_twine_is_at (const TsTwineParser *self, const char *closer)
{
  gsize length = strlen (closer);

  return g_ascii_strncasecmp (self->at, closer, length) == 0 &&
         (*closer != '<' || self->at[length + strspn (self->at + length, " \t\n")] == '>');
}

/* A browser closes what is open inside an element, and Harlowe what is open inside a hook.
 * SugarCube looks only for the end of the innermost. */
static gboolean
is_at_end (const TsTwineParser *self)
{
  for (const TsCloser *open = self->closer; open; open = open->outer)
    {
      if (ts_twine_is_at (self, open->text))
        return TRUE;
      if (*open->text == ']' || self->book->dialect == TS_DIALECT_SUGARCUBE)
        break;
    }
  return !*self->at;
}

TsBit *
ts_twine_parse_block (TsTwineParser *self, const char *closer)
{
  TsCloser open = { closer, self->closer };
  TsBits bits = { 0 };
  const char *start = self->at;

  if (++self->depth > MAX_DEPTH)
    {
      self->at += strlen (self->at);
      ts_twine_add_loss (self, &bits, start, TS_LOSS_DROPPED);
      bits.first->text = ts_book_explain_depth (self->book, MAX_DEPTH);
    }

  self->closer = closer ? &open : self->closer;
  while (!is_at_end (self) && ts_book_spend (self->book, 1))
    if (!read_construct (self, &bits))
      read_words (self, &bits);
  self->closer = open.outer;
  self->depth--;
  return bits.first;
}

TsBit *
ts_twine_parse_text (const TsTwineParser *self, const char *text)
{
  TsTwineParser inner = { self->book, self->passage, text,
                          text,       self->depth,   .collapsing = self->collapsing };

  return ts_twine_parse_block (&inner, NULL);
}

/* The text is the book's own, and is cut short meanwhile, so that bits can tell where they stand.
 */
TsBit *
ts_twine_parse_stretch (const TsTwineParser *self, const char *start, const char *end)
{
  char last = *end;
  TsBit *bits;

  *(char *) end = '\0';
  bits = ts_twine_parse_text (self, start);
  *(char *) end = last;
  return bits;
}

TsBit *
ts_twine_parse_made (TsBook *book, const TsPassage *passage, const char *text)
{
  return ts_twine_parse_text (&(TsTwineParser){ book, passage, .depth = 1 },
                              ts_book_printf (book, "%s", text));
}

void
ts_passage_parse (TsBook *book, TsPassage *passage)
{
  TsTwineParser self = { book, passage, passage->text, passage->text };
  const char *variables = book->dialect == TS_DIALECT_OTHER ? strstr (self.at, "\n--\n") : NULL;
  TsBits lost = { 0 };

  /* Chapbook's. */
  if (variables)
    {
      self.at = variables + strlen ("\n--\n");
      ts_twine_add_loss (&self, &lost, passage->text, TS_LOSS_DROPPED);
    }
  self.collapsing = ts_passage_has_tag (passage, "nobr");
  passage->bits = ts_twine_parse_block (&self, NULL);
  if (lost.first)
    {
      lost.first->next = passage->bits;
      passage->bits = lost.first;
    }
}

gboolean
ts_bits_have_macro (const TsBit *first, const char *names)
{
  gboolean is_clicked = FALSE;

  for (const TsBit *bit = first; bit; bit = bit->next)
    {
      const char *name = bit->kind == TS_BIT_MACRO ? bit->text
                         : bit->kind == TS_BIT_TERM && bit->term->kind == TS_TERM_CALL
                             ? bit->term->text
                             : "";
      gboolean is_link = g_str_has_prefix (name, "link") || g_str_has_prefix (name, "click") ||
                         g_str_equal (name, "button");

      for (const TsBit *clause = is_link || (is_clicked && bit->kind == TS_BIT_HOOK) ? NULL : bit;
           clause; clause = clause->clause)
        if ((clause->kind == TS_BIT_MACRO && ts_is_among (clause->text, names)) ||
            ts_term_mentions (clause->term, TS_TERM_CALL, names) ||
            ts_bits_have_macro (clause->body, names))
          return TRUE;
      is_clicked = bit->kind == TS_BIT_TEXT ? is_clicked : is_link && bit->kind == TS_BIT_TERM;
    }
  return FALSE;
}
