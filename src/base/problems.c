#include "base/problems.h"

#include <glib/gi18n.h>

#include "base/error.h"

typedef enum
{
  WARNING,
  ERROR,
  REFUSAL, /* an error that stops the file from opening */
} Weight;

static const struct
{
  const char *name;
  Weight weight;
} codes[] = {
  [TS_PROBLEM_SYNTAX] = { "syntax", REFUSAL },
  [TS_PROBLEM_NOT_A_STORY] = { "not-a-story", REFUSAL },
  [TS_PROBLEM_TOO_NEW] = { "too-new", REFUSAL },
  [TS_PROBLEM_LIMIT] = { "limit", REFUSAL },
  [TS_PROBLEM_FILE] = { "file", REFUSAL },
  [TS_PROBLEM_MISSING_NODE] = { "missing-node", ERROR },
  [TS_PROBLEM_DUPLICATE_KEY] = { "duplicate-key", ERROR },
  [TS_PROBLEM_BAD_EXPRESSION] = { "bad-expression", ERROR },
  [TS_PROBLEM_BAD_NODE] = { "bad-node", ERROR },
  [TS_PROBLEM_STUCK] = { "stuck", ERROR },
  [TS_PROBLEM_BROKEN_EXPECTATION] = { "broken-expectation", ERROR },
  [TS_PROBLEM_UNWINNABLE] = { "unwinnable", WARNING },
  [TS_PROBLEM_UNREACHABLE] = { "unreachable", WARNING },
  [TS_PROBLEM_DEAD_OPTION] = { "dead-option", WARNING },
  [TS_PROBLEM_DEAD_TEXT] = { "dead-text", WARNING },
  [TS_PROBLEM_EMPTY_PASSAGE] = { "empty-passage", WARNING },
  [TS_PROBLEM_TRAP] = { "trap", WARNING },
  [TS_PROBLEM_SOFT_LOCK] = { "soft-lock", WARNING },
  [TS_PROBLEM_OPTION_MISMATCH] = { "option-mismatch", WARNING },
  [TS_PROBLEM_UNKNOWN_KEY] = { "unknown-key", WARNING },
  [TS_PROBLEM_NO_START] = { "no-start", WARNING },
  [TS_PROBLEM_ENCODING] = { "encoding", WARNING },
  [TS_PROBLEM_MISSING_IMAGE] = { "missing-image", WARNING },
  [TS_PROBLEM_MISSING_SOUND] = { "missing-sound", WARNING },
  [TS_PROBLEM_MISSING_FONT] = { "missing-font", WARNING },
  [TS_PROBLEM_BAD_VALUE] = { "bad-value", WARNING },
  [TS_PROBLEM_UNKNOWN_ITEM] = { "unknown-item", WARNING },
  [TS_PROBLEM_UNSUPPORTED] = { "unsupported", WARNING },
  [TS_PROBLEM_INCOMPLETE] = { "incomplete", WARNING },

  [TS_PROBLEM_NO_TABLE] = { "no-table", REFUSAL },
  [TS_PROBLEM_TABLE_GAP] = { "table-gap", WARNING },
  [TS_PROBLEM_TABLE_OVERLAP] = { "table-overlap", WARNING },
  [TS_PROBLEM_TABLE_NUMBERS] = { "table-numbers", WARNING },
  [TS_PROBLEM_TABLE_UNCLEAR] = { "table-unclear", WARNING },
  [TS_PROBLEM_TABLE_SWAMPS] = { "table-swamps", WARNING },
  [TS_PROBLEM_WORDS] = { "words", WARNING },
};

struct _TsProblems
{
  GPtrArray *items;
  guint n_errors;
  guint n_omitted;
};

const char *
ts_problem_get_code_name (const TsProblem *self)
{
  return codes[self->code].name;
}

gboolean
ts_problem_is_error (const TsProblem *self)
{
  return codes[self->code].weight != WARNING;
}

gboolean
ts_problem_code_from_name (const char *name, TsProblemCode *code)
{
  for (*code = 0; *code < G_N_ELEMENTS (codes); ++*code)
    if (g_str_equal (codes[*code].name, name))
      return TRUE;
  return FALSE;
}

char *
ts_problem_explain (const TsProblem *self)
{
  return g_strjoin (" ", self->message, self->cause, NULL);
}

char *
ts_problem_to_string (const TsProblem *self)
{
  g_autofree char *message = ts_problem_explain (self);
  GString *line = g_string_new (self->file);

  if (self->position.line > 0)
    g_string_append_printf (line, ":%u:%u", self->position.line, self->position.column);
  if (line->len > 0)
    g_string_append (line, ": ");

  /* Editors and scripts look for these two words, so they are not translated. */
  g_string_append_printf (line, "%s: %s", ts_problem_is_error (self) ? "error" : "warning",
                          message);
  return g_string_free (line, FALSE);
}

static void
problem_free (TsProblem *self)
{
  g_free (self->message);
  g_clear_pointer (&self->file, g_ref_string_release);
  g_free (self->excerpt);
  g_free (self->node);
  g_free (self->option);
  g_free (self->cause);
  g_strfreev (self->variables);
  g_clear_pointer (&self->route, ts_route_unref);
  g_free (self);
}

TsProblems *
ts_problems_new (void)
{
  TsProblems *self = g_atomic_rc_box_new0 (TsProblems);

  self->items = g_ptr_array_new_with_free_func ((GDestroyNotify) problem_free);
  return self;
}

static void
problems_clear (TsProblems *self)
{
  g_ptr_array_unref (self->items);
}

TS_DEFINE_REF_FUNCS (TsProblems, ts_problems, problems_clear)

static TsProblem *
append (TsProblems *self, const char *file, TsProblemCode code)
{
  TsProblem *problem;

  if (!self)
    return NULL;

  self->n_errors += codes[code].weight != WARNING;
  if (self->items->len >= TS_MAX_PROBLEMS)
    {
      self->n_omitted++;
      return NULL;
    }

  problem = g_new0 (TsProblem, 1);
  problem->code = code;
  problem->file = file ? g_ref_string_new_intern (file) : NULL;
  g_ptr_array_add (self->items, problem);
  return problem;
}

TsProblem *
ts_problems_add (TsProblems *self, const char *file, TsProblemCode code, const char *format, ...)
{
  TsProblem *problem = append (self, file, code);
  va_list args;

  if (!problem)
    return NULL;

  va_start (args, format);
  problem->message = g_strdup_vprintf (format, args);
  va_end (args);
  return problem;
}

TsProblem *
ts_problems_add_at_valist (TsProblems *self, TsSource *source, gsize offset, TsProblemCode code,
                           const char *format, va_list args)
{
  TsProblem *problem = append (self, ts_source_get_name (source), code);

  if (!problem)
    return NULL;

  problem->message = g_strdup_vprintf (format, args);
  problem->position = ts_source_locate (source, offset);
  if (codes[code].weight == REFUSAL)
    problem->excerpt = ts_source_excerpt (source, offset, &problem->caret);
  return problem;
}

TsProblem *
ts_problems_add_at (TsProblems *self, TsSource *source, gsize offset, TsProblemCode code,
                    const char *format, ...)
{
  TsProblem *problem;
  va_list args;

  va_start (args, format);
  problem = ts_problems_add_at_valist (self, source, offset, code, format, args);
  va_end (args);
  return problem;
}

TsProblem *
ts_problems_add_error (TsProblems *self, const char *file, const GError *error)
{
  gboolean too_large = g_error_matches (error, TS_ERROR, TS_ERROR_LIMIT);

  return ts_problems_add (self, file, too_large ? TS_PROBLEM_LIMIT : TS_PROBLEM_FILE, "%s",
                          error->message);
}

TsProblem *
ts_problems_add_guessed_encoding (TsProblems *self, TsSource *source, gsize offset)
{
  return ts_problems_add_at (
      self, source, offset, TS_PROBLEM_ENCODING,
      _ ("This file is not saved as UTF-8, so it was read as Western European text (Windows-1252). If any letters look wrong, save it again as UTF-8."));
}

void
ts_problems_extend (TsProblems *self, const TsProblems *other)
{
  for (TS_EACH_POINTER (const TsProblem, from, other->items))
    {
      TsProblem *to = append (self, from->file, from->code);

      if (!to)
        continue;

      to->message = g_strdup (from->message);
      to->position = from->position;
      to->excerpt = g_strdup (from->excerpt);
      to->caret = from->caret;
      to->node = g_strdup (from->node);
      to->option = g_strdup (from->option);
      to->cause = g_strdup (from->cause);
      to->variables = g_strdupv (from->variables);
      to->route = from->route ? ts_route_ref (from->route) : NULL;
    }
}

void
ts_problems_move (TsProblems *self, TsProblems *other, GEqualFunc matches, gconstpointer data)
{
  gsize n;
  g_autofree TsProblem **items = (TsProblem **) g_ptr_array_steal (self->items, &n);

  for (gsize i = 0; i < n; i++)
    {
      TsProblems *owner = matches (data, items[i]) ? other : self;

      self->n_errors -= ts_problem_is_error (items[i]);
      owner->n_errors += ts_problem_is_error (items[i]);
      g_ptr_array_add (owner->items, items[i]);
    }
}

static int
compare_places (gconstpointer a, gconstpointer b)
{
  const TsProblem *first = *(const TsProblem *const *) a;
  const TsProblem *second = *(const TsProblem *const *) b;

  if ((first->code == TS_PROBLEM_UNWINNABLE) != (second->code == TS_PROBLEM_UNWINNABLE))
    return first->code == TS_PROBLEM_UNWINNABLE ? -1 : 1;
  if (first->file != second->file)
    return g_strcmp0 (first->file, second->file);
  if (first->position.line != second->position.line)
    return (int) first->position.line - (int) second->position.line;
  return (int) first->position.column - (int) second->position.column;
}

void
ts_problems_sort (TsProblems *self)
{
  g_ptr_array_sort (self->items, compare_places);
}

guint
ts_problems_get_length (const TsProblems *self)
{
  return self->items->len;
}

const TsProblem *
ts_problems_get (const TsProblems *self, guint index)
{
  g_return_val_if_fail (index < self->items->len, NULL);

  return self->items->pdata[index];
}

guint
ts_problems_count_omitted (const TsProblems *self)
{
  return self->n_omitted;
}

guint
ts_problems_count_errors (const TsProblems *self)
{
  return self->n_errors;
}

const TsProblem *
ts_problems_find (const TsProblems *self, TsProblemCode code)
{
  for (guint i = 0; i < self->items->len; i++)
    if (ts_problems_get (self, i)->code == code)
      return self->items->pdata[i];
  return NULL;
}

const TsProblem *
ts_problems_first_error (const TsProblems *self)
{
  for (guint i = 0; i < self->items->len; i++)
    if (ts_problem_is_error (self->items->pdata[i]))
      return self->items->pdata[i];
  return NULL;
}
