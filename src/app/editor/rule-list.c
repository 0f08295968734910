#include "app/editor/rule-list.h"

#include "app/editor/rows.h"
#include "app/editor/rule-row.h"
#include "app/widgets/reveal.h"
#include "app/widgets/template.h"

#define ROWS_AT_ONCE 20

struct _TsRuleList
{
  GtkBox parent_instance;

  GtkBox *rows;
  GtkWidget *more_rows;

  TsEditorState *state;
  TsOwner owner;
  char *key;
  gpointer heir;
  guint n_more;
};

TS_DEFINE_TEMPLATE_TYPE (TsRuleList, ts_rule_list, GTK_TYPE_BOX)

static void
show_rows (TsRuleList *self)
{
  guint n = ts_editor_state_count_rules (self->state, self->owner, self->key);
  guint n_shown = MIN (n, ROWS_AT_ONCE + self->n_more), i = 0;

  ts_box_set_rows (self->rows, n_shown, TS_TYPE_RULE_ROW,
                   n > 0 ? ts_box_get_row (self->rows, n_shown - 1) : self->heir);
  for (TS_EACH_ROW (row, self->rows), i++)
    ts_rule_row_show (row, self->state, self->owner, self->key, i, n);
  gtk_widget_set_visible (self->more_rows, n > n_shown);
  gtk_widget_set_visible (GTK_WIDGET (self), n > 0);
}

void
ts_rule_list_show (TsRuleList *self, TsEditorState *state, TsOwner owner, const char *key,
                   gpointer heir)
{
  g_set_object (&self->state, state);
  g_free (self->key);
  self->key = g_strdup (key);
  self->owner = owner;
  self->heir = heir;
  show_rows (self);
}

static void
on_more_rows (TsRuleList *self)
{
  self->n_more += ROWS_AT_ONCE;
  show_rows (self);
}

gpointer
ts_rule_list_get_row (TsRuleList *self, guint rule)
{
  if (rule >= ROWS_AT_ONCE + self->n_more)
    {
      self->n_more = rule;
      show_rows (self);
    }
  return ts_box_get_row (self->rows, rule);
}

void
ts_rule_list_add (TsRuleList *self)
{
  g_auto (TsEdit) edit = ts_editor_state_begin (self->state);
  TsAddress address = ts_editor_state_address (self->state, self->owner, self->key);
  guint rule = ts_edit_add_rule (&edit, &address, "");
  GtkWidget *row = ts_editor_state_commit_aloud (self->state, &edit, NULL, NULL)
                       ? ts_rule_list_get_row (self, rule)
                       : NULL;

  if (!row)
    return;

  ts_rule_row_focus_condition (TS_RULE_ROW (row));
  ts_reveal_soon (row);
}

static gboolean
ts_rule_list_grab_focus (GtkWidget *widget)
{
  GtkWidget *last = gtk_widget_get_last_child (GTK_WIDGET (TS_RULE_LIST (widget)->rows));

  return last && gtk_widget_grab_focus (last);
}

static void
ts_rule_list_finalize (GObject *object)
{
  g_clear_object (&TS_RULE_LIST (object)->state);
  g_free (TS_RULE_LIST (object)->key);
  G_OBJECT_CLASS (ts_rule_list_parent_class)->finalize (object);
}

static void
ts_rule_list_class_init (TsRuleListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ts_rule_list_finalize;
  GTK_WIDGET_CLASS (klass)->grab_focus = ts_rule_list_grab_focus;
  TS_TEMPLATE_SET (klass, "editor/rule-list.ui");
  TS_TEMPLATE_CHILDREN (klass, TsRuleList, rows, more_rows);
  TS_TEMPLATE_CALLBACKS (klass, on_more_rows);
}
