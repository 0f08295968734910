#include "document/problem-list.h"

struct _TsProblemList
{
  GObject parent_instance;

  TsProblems *problems;
};

static void list_model_init (GListModelInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (TsProblemList, ts_problem_list, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

const TsProblem *
ts_problem_item_get_problem (GObject *item)
{
  return g_object_get_data (item, "problem");
}

static GType
get_item_type (GListModel *model)
{
  return G_TYPE_OBJECT;
}

static guint
get_n_items (GListModel *model)
{
  return ts_problems_get_length (TS_PROBLEM_LIST (model)->problems);
}

/* An item keeps the problems alive, since it may outlast the list. */
static gpointer
get_item (GListModel *model, guint position)
{
  TsProblems *problems = TS_PROBLEM_LIST (model)->problems;
  GObject *item;

  if (position >= get_n_items (model))
    return NULL;

  item = g_object_new (G_TYPE_OBJECT, NULL);
  g_object_set_data (item, "problem", (gpointer) ts_problems_get (problems, position));
  g_object_set_data_full (item, "problems", ts_problems_ref (problems),
                          (GDestroyNotify) ts_problems_unref);
  return item;
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

TS_DEFINE_FINALIZE (TsProblemList, ts_problem_list, problems, ts_problems_unref)

static void
ts_problem_list_class_init (TsProblemListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ts_problem_list_finalize;
}

static void
ts_problem_list_init (TsProblemList *self)
{
}

GListModel *
ts_problem_list_new (TsProblems *problems)
{
  TsProblemList *self = g_object_new (TS_TYPE_PROBLEM_LIST, NULL);

  self->problems = ts_problems_ref (problems);
  return G_LIST_MODEL (self);
}
