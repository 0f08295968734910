#include "app/editor/uses-button.h"

#include <glib/gi18n.h>

#include "app/editor/match-list.h"
#include "app/widgets/template.h"

struct _TsUsesButton
{
  AdwBin parent_instance;

  GtkMenuButton *button;
  GtkLabel *count; /* both NULL until it is pressed */
  TsMatchList *list;

  TsEditorState *state;
  TsNameKind kind;
  char *name;
};

G_DEFINE_FINAL_TYPE (TsUsesButton, ts_uses_button, ADW_TYPE_BIN)

static void
on_picked (TsUsesButton *self, const TsMatch *use)
{
  gtk_menu_button_popdown (self->button);
  gtk_widget_activate_action (GTK_WIDGET (self), "editor.show-place", "(msisu)", use->address.node,
                              use->address.option, use->address.key, use->part);
}

static void
build_popover (TsUsesButton *self)
{
  g_autoptr (GtkBuilder) ui = NULL;

  g_type_ensure (TS_TYPE_MATCH_LIST);
  ui = ts_ui_load ("editor/uses.ui");
  self->count = ts_ui_get (ui, "count");
  self->list = ts_ui_get (ui, "list");
  gtk_menu_button_set_popover (self->button, ts_ui_get (ui, "uses"));
  ts_signal_connect (self->list, "picked", on_picked, self);
}

static void
on_popup (GtkMenuButton *button, gpointer data)
{
  TsUsesButton *self = data;
  g_autoptr (GArray) uses = NULL;
  g_autofree char *set = NULL, *read = NULL, *both = NULL;
  guint n_set = 0;

  if (!self->list)
    build_popover (self);
  ts_editor_state_flush (self->state);
  uses = ts_story_find_uses (ts_editor_state_get_story (self->state), self->kind, self->name);
  for (TS_EACH (const TsMatch, use, uses))
    n_set += use->is_set;

  set = n_set == 0 ? g_strdup (_ ("Never set."))
                   : g_strdup_printf (ngettext ("Set %u time.", "Set %u times.", n_set), n_set);
  read = n_set == uses->len
             ? g_strdup (_ ("Never read."))
             : g_strdup_printf (ngettext ("Read %u time.", "Read %u times.", uses->len - n_set),
                                uses->len - n_set);
  both = g_strjoin (" ", set, read, NULL);
  gtk_label_set_text (self->count, both);
  gtk_widget_set_visible (GTK_WIDGET (self->list), uses->len > 0);
  ts_match_list_show (self->list, ts_editor_state_get_story (self->state), uses, FALSE);
}

void
ts_uses_button_show (TsUsesButton *self, TsEditorState *state, TsNameKind kind, const char *name)
{
  g_set_object (&self->state, state);
  g_free (self->name);
  self->kind = kind;
  self->name = g_strdup (name);
}

static void
ts_uses_button_finalize (GObject *object)
{
  g_clear_object (&TS_USES_BUTTON (object)->state);
  g_free (TS_USES_BUTTON (object)->name);
  G_OBJECT_CLASS (ts_uses_button_parent_class)->finalize (object);
}

static void
ts_uses_button_class_init (TsUsesButtonClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ts_uses_button_finalize;
  TS_TEMPLATE_SET (klass, "editor/uses-button.ui");
  TS_TEMPLATE_CHILDREN (klass, TsUsesButton, button);
}

static void
ts_uses_button_init (TsUsesButton *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->button, on_popup, self, NULL);
}
