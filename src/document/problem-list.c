#include "document/problem-list.h"

typedef struct
{
  TsProblems *problems;
  GPtrArray *ordered;   /* each cause's problems follow its worst */
  GHashTable *unfolded; /* causes */
} Section;

struct _TsProblemList
{
  GObject parent_instance;

  Section open, accepted;
  gboolean shows_accepted;
  GArray *lines;
  GHashTable *items; /* by a line's id, those that have been asked for */
};

static void list_model_init (GListModelInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (TsProblemList, ts_problem_list, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

/* Order */

static guint
rank (const TsProblem *problem)
{
  static const TsProblemCode warnings[] = {
    TS_PROBLEM_TRAP,         TS_PROBLEM_SOFT_LOCK,       TS_PROBLEM_DEAD_OPTION,
    TS_PROBLEM_UNREACHABLE,  TS_PROBLEM_EMPTY_PASSAGE,   TS_PROBLEM_DEAD_TEXT,
    TS_PROBLEM_UNSUPPORTED,  TS_PROBLEM_MISSING_IMAGE,   TS_PROBLEM_MISSING_SOUND,
    TS_PROBLEM_MISSING_FONT, TS_PROBLEM_OPTION_MISMATCH,
  };
  guint place = 0;

  if (problem->code == TS_PROBLEM_UNWINNABLE || ts_problem_is_error (problem))
    return ts_problem_is_error (problem);
  while (place < G_N_ELEMENTS (warnings) && warnings[place] != problem->code)
    place++;
  return 2 + place;
}

static int
compare_gravity (gconstpointer a, gconstpointer b)
{
  return TS_COMPARE (rank (*(TsProblem *const *) a), rank (*(TsProblem *const *) b));
}

GPtrArray *
ts_problems_find_in_node (const TsProblems *problems, const char *id)
{
  GPtrArray *found = g_ptr_array_new ();

  for (guint i = 0; problems && i < ts_problems_get_length (problems); i++)
    if (g_strcmp0 (ts_problems_get (problems, i)->node, id) == 0)
      g_ptr_array_add (found, (gpointer) ts_problems_get (problems, i));
  g_ptr_array_sort (found, compare_gravity);
  return found;
}

static GPtrArray *
put_in_order (const TsProblems *problems)
{
  g_autoptr (GPtrArray) sorted = g_ptr_array_new ();
  g_autoptr (GHashTable) groups =
      g_hash_table_new_full (g_str_hash, g_str_equal, NULL, (GDestroyNotify) g_ptr_array_unref);
  GPtrArray *ordered = g_ptr_array_new ();

  for (guint i = 0; i < ts_problems_get_length (problems); i++)
    g_ptr_array_add (sorted, (gpointer) ts_problems_get (problems, i));
  g_ptr_array_sort (sorted, compare_gravity);

  for (TS_EACH_POINTER (TsProblem, problem, sorted))
    if (problem->cause)
      {
        if (!g_hash_table_contains (groups, problem->cause))
          g_hash_table_insert (groups, problem->cause, g_ptr_array_new ());
        g_ptr_array_add (g_hash_table_lookup (groups, problem->cause), problem);
      }

  for (TS_EACH_POINTER (TsProblem, problem, sorted))
    {
      GPtrArray *group = problem->cause ? g_hash_table_lookup (groups, problem->cause) : NULL;

      if (!group)
        g_ptr_array_add (ordered, problem);
      else if (group->pdata[0] == problem)
        g_ptr_array_extend (ordered, group, NULL, NULL);
    }
  return ordered;
}

/* Lines */

static void
add_line (TsProblemList *self, GHashTable *ids, TsProblemLine line)
{
  const char *words = line.kind == TS_LINE_ACCEPTED ? ""
                      : line.kind == TS_LINE_CAUSE  ? line.problems[0]->cause
                                                    : line.problems[0]->message;

  line.id = g_str_hash (words) * 2 + line.is_accepted;
  if (line.kind == TS_LINE_PROBLEM || line.kind == TS_LINE_MEMBER)
    line.id += line.problems[0]->node ? g_str_hash (line.problems[0]->node) * 62 : 0;
  if (g_hash_table_contains (ids, GUINT_TO_POINTER (line.id)))
    line.id += self->lines->len * 2654435761U;
  while (!g_hash_table_add (ids, GUINT_TO_POINTER (line.id)))
    line.id++;
  g_array_append_val (self->lines, line);
}

static void
add_section (TsProblemList *self, GHashTable *ids, const Section *section)
{
  const TsProblem *const *all = (const TsProblem *const *) section->ordered->pdata;
  gboolean is_accepted = section == &self->accepted;

  for (guint i = 0, n; i < section->ordered->len; i += n)
    {
      gboolean is_unfolded;

      for (n = 1; all[i]->cause && i + n < section->ordered->len &&
                  g_strcmp0 (all[i]->cause, all[i + n]->cause) == 0;)
        n++;
      is_unfolded = n > 1 && g_hash_table_contains (section->unfolded, all[i]->cause);
      add_line (self, ids,
                (TsProblemLine){ n > 1 ? TS_LINE_CAUSE : TS_LINE_PROBLEM, all + i, n, is_accepted,
                                 is_unfolded });
      for (guint j = 0; is_unfolded && j < n; j++)
        add_line (self, ids, (TsProblemLine){ TS_LINE_MEMBER, all + i + j, 1, is_accepted });
    }
}

static guint
id_at (const GArray *lines, guint position)
{
  return g_array_index (lines, TsProblemLine, position).id;
}

static gboolean
is_unlisted (gpointer id, gpointer item, gpointer ids)
{
  return !g_hash_table_contains (ids, id);
}

static void
make_lines (TsProblemList *self)
{
  g_autoptr (GArray) old = self->lines;
  g_autoptr (GHashTable) ids = g_hash_table_new (NULL, NULL);
  const GPtrArray *accepted = self->accepted.ordered;
  guint first = 0, n_old = old->len, n_new;

  self->lines = g_array_new (FALSE, FALSE, sizeof (TsProblemLine));
  add_section (self, ids, &self->open);
  if (accepted->len > 0)
    add_line (self, ids,
              (TsProblemLine){ TS_LINE_ACCEPTED, (const TsProblem *const *) accepted->pdata,
                               accepted->len, TRUE, self->shows_accepted });
  if (self->shows_accepted)
    add_section (self, ids, &self->accepted);
  g_hash_table_foreach_remove (self->items, is_unlisted, ids);

  n_new = self->lines->len;
  while (first < MIN (n_old, n_new) && id_at (old, first) == id_at (self->lines, first))
    first++;
  for (; first < MIN (n_old, n_new) && id_at (old, n_old - 1) == id_at (self->lines, n_new - 1);
       n_old--)
    n_new--;
  if (n_old > first || n_new > first)
    g_list_model_items_changed (G_LIST_MODEL (self), first, n_old - first, n_new - first);
  g_signal_emit_by_name (self, "refreshed");
}

static void
section_empty (Section *self)
{
  g_clear_pointer (&self->problems, ts_problems_unref);
  g_clear_pointer (&self->ordered, g_ptr_array_unref);
}

static void
section_set (Section *self, TsProblems *problems)
{
  ts_problems_ref (problems);
  section_empty (self);
  self->problems = problems;
  self->ordered = put_in_order (problems);
}

static GHashTable *
get_unfolded (TsProblemList *self, const TsProblemLine *line)
{
  return line->is_accepted ? self->accepted.unfolded : self->open.unfolded;
}

void
ts_problem_list_set (TsProblemList *self, TsProblems *problems, TsProblems *accepted,
                     gboolean is_being_read)
{
  g_return_if_fail (TS_IS_PROBLEM_LIST (self) && problems && accepted);

  for (TS_EACH (const TsProblemLine, line, self->lines))
    if (is_being_read && line->kind == TS_LINE_PROBLEM && line->problems[0]->cause)
      g_hash_table_add (get_unfolded (self, line), g_strdup (line->problems[0]->cause));

  section_set (&self->open, problems);
  section_set (&self->accepted, accepted);
  make_lines (self);
}

const TsProblemLine *
ts_problem_list_get_line (TsProblemList *self, guint position)
{
  return position < self->lines->len ? &g_array_index (self->lines, TsProblemLine, position) : NULL;
}

void
ts_problem_list_toggle (TsProblemList *self, guint position)
{
  const TsProblemLine *line = ts_problem_list_get_line (self, position);

  if (!line || (line->kind != TS_LINE_CAUSE && line->kind != TS_LINE_ACCEPTED))
    return;

  if (line->kind == TS_LINE_ACCEPTED)
    self->shows_accepted = !self->shows_accepted;
  else if (!g_hash_table_remove (get_unfolded (self, line), line->problems[0]->cause))
    g_hash_table_add (get_unfolded (self, line), g_strdup (line->problems[0]->cause));
  make_lines (self);
}

/* The model */

static GType
get_item_type (GListModel *model)
{
  return G_TYPE_OBJECT;
}

static guint
get_n_items (GListModel *model)
{
  return TS_PROBLEM_LIST (model)->lines->len;
}

static gpointer
get_item (GListModel *model, guint position)
{
  TsProblemList *self = TS_PROBLEM_LIST (model);
  gpointer id;

  if (position >= self->lines->len)
    return NULL;

  id = GUINT_TO_POINTER (id_at (self->lines, position));
  if (!g_hash_table_contains (self->items, id))
    g_hash_table_insert (self->items, id, g_object_new (G_TYPE_OBJECT, NULL));
  return g_object_ref (g_hash_table_lookup (self->items, id));
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

static void
ts_problem_list_finalize (GObject *object)
{
  TsProblemList *self = TS_PROBLEM_LIST (object);

  section_empty (&self->open);
  section_empty (&self->accepted);
  g_hash_table_unref (self->open.unfolded);
  g_hash_table_unref (self->accepted.unfolded);
  g_array_unref (self->lines);
  g_hash_table_unref (self->items);
  G_OBJECT_CLASS (ts_problem_list_parent_class)->finalize (object);
}

static void
ts_problem_list_class_init (TsProblemListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ts_problem_list_finalize;
  ts_signal_new (klass, "refreshed", 0);
}

static void
ts_problem_list_init (TsProblemList *self)
{
  self->open.unfolded = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->accepted.unfolded = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->lines = g_array_new (FALSE, FALSE, sizeof (TsProblemLine));
  self->items = g_hash_table_new_full (NULL, NULL, NULL, g_object_unref);
}

TsProblemList *
ts_problem_list_new (void)
{
  return g_object_new (TS_TYPE_PROBLEM_LIST, NULL);
}
