#include "app/editor/item-row.h"

#include "app/editor/field.h"
#include "app/editor/uses-button.h"
#include "app/widgets/access.h"
#include "app/widgets/template.h"
#include "story/edit/definitions.h"

struct _TsItemRow
{
  GtkBox parent_instance;

  TsField *name;
  GtkCheckButton *starts;
  TsUsesButton *uses;

  TsEditorState *state;
  char *list;
  char *item;
  gboolean is_showing;
};

TS_DEFINE_TEMPLATE_TYPE (TsItemRow, ts_item_row, GTK_TYPE_BOX)

static void
on_toggled (TsItemRow *row)
{
  g_autoptr (TsItemRow) self = g_object_ref (row);
  gboolean starts = gtk_check_button_get_active (self->starts);
  g_auto (TsEdit) edit = { 0 };

  if (self->is_showing)
    return;

  edit = ts_editor_state_begin (self->state);
  ts_edit_start_with_item (&edit, self->list, self->item, starts);
  ts_editor_state_commit_aloud (self->state, &edit, NULL, NULL);
}

static gboolean
starts_with (TsStory *story, const char *list, const char *item)
{
  TsValuePool *pool = ts_story_get_pool (story);
  guint n_items;
  const TsValue *items =
      ts_value_get_items (ts_edit_find_variable (story, list)->initial, pool, &n_items);

  for (guint i = 0; i < n_items; i++)
    if (g_str_equal (ts_value_get_text (items[i], pool), item))
      return TRUE;
  return FALSE;
}

void
ts_item_row_show (TsItemRow *self, TsEditorState *state, const char *list, const char *item)
{
  g_set_object (&self->state, state);
  g_free (self->list);
  g_free (self->item);
  self->list = g_strdup (list);
  self->item = g_strdup (item);

  ts_access_set_name (self, item);
  ts_uses_button_show (self->uses, state, TS_NAME_ITEM, item);
  ts_field_show_text (self->name, state, TS_TYPING_ITEM_NAME, TS_OF_STORY, item, item);
  self->is_showing = TRUE;
  gtk_check_button_set_active (self->starts,
                               starts_with (ts_editor_state_get_story (state), list, item));
  self->is_showing = FALSE;
}

static void
ts_item_row_finalize (GObject *object)
{
  TsItemRow *self = TS_ITEM_ROW (object);

  g_clear_object (&self->state);
  g_free (self->list);
  g_free (self->item);
  G_OBJECT_CLASS (ts_item_row_parent_class)->finalize (object);
}

static void
ts_item_row_class_init (TsItemRowClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ts_item_row_finalize;
  TS_TEMPLATE_USES (TS_TYPE_USES_BUTTON, TS_TYPE_FIELD);
  TS_TEMPLATE_SET (klass, "editor/item-row.ui");
  TS_TEMPLATE_CHILDREN (klass, TsItemRow, name, starts);
  TS_TEMPLATE_CHILDREN (klass, TsItemRow, uses);
  TS_TEMPLATE_CALLBACKS (klass, on_toggled);
}
