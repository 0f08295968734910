#include "app/editor/item-list.h"

#include "app/editor/item-row.h"
#include "app/editor/rows.h"
#include "app/reader/typeset.h"
#include "app/widgets/template.h"
#include "story/edit/definitions.h"

#define ROWS_AT_ONCE 50

struct _TsItemList
{
  GtkBox parent_instance;

  GtkBox *rows;
  GtkWidget *more_rows;
  GtkEditable *new_item;
  GtkLabel *error;

  TsEditorState *state;
  char *list;
  guint n_more;
};

TS_DEFINE_TEMPLATE_TYPE (TsItemList, ts_item_list, GTK_TYPE_BOX)

static void
show_rows (TsItemList *self)
{
  g_autoptr (GPtrArray) items =
      ts_edit_list_items (ts_editor_state_get_story (self->state), self->list);
  guint i = 0;

  ts_box_set_rows (self->rows, MIN (items->len, ROWS_AT_ONCE + self->n_more), TS_TYPE_ITEM_ROW,
                   self->new_item);
  for (TS_EACH_ROW (row, self->rows), i++)
    ts_item_row_show (row, self->state, self->list, items->pdata[i]);
  gtk_widget_set_visible (self->more_rows, items->len > i);
}

void
ts_item_list_show (TsItemList *self, TsEditorState *state, const char *list)
{
  g_set_object (&self->state, state);
  g_free (self->list);
  self->list = g_strdup (list);
  show_rows (self);
}

static void
on_more_rows (TsItemList *self)
{
  self->n_more += ROWS_AT_ONCE;
  show_rows (self);
}

static void
on_add (TsItemList *self)
{
  g_autofree char *item = g_strstrip (g_strdup (gtk_editable_get_text (self->new_item)));
  g_auto (TsEdit) edit = ts_editor_state_begin (self->state);

  ts_edit_start_with_item (&edit, self->list, item, TRUE);
  if (ts_editor_state_commit (self->state, &edit, NULL, NULL))
    gtk_editable_set_text (self->new_item, "");
  ts_label_show_line (self->error, edit.error ? edit.error->message : NULL);
  gtk_widget_grab_focus (GTK_WIDGET (self->new_item));
}

static void
ts_item_list_finalize (GObject *object)
{
  g_clear_object (&TS_ITEM_LIST (object)->state);
  g_free (TS_ITEM_LIST (object)->list);
  G_OBJECT_CLASS (ts_item_list_parent_class)->finalize (object);
}

static void
ts_item_list_class_init (TsItemListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ts_item_list_finalize;
  TS_TEMPLATE_SET (klass, "editor/item-list.ui");
  TS_TEMPLATE_CHILDREN (klass, TsItemList, rows, more_rows, new_item, error);
  TS_TEMPLATE_CALLBACKS (klass, on_more_rows, on_add);
}
