#include <glib/gi18n.h>

#include "app/editor/editor-page-private.h"
#include "app/widgets/access.h"
#include "app/widgets/template.h"

G_DEFINE_FINAL_TYPE (TsEditorPage, ts_editor_page, ADW_TYPE_BIN)

static void
show_forms (TsEditorPage *self)
{
  if (!self->state)
    return;

  ts_passage_form_show (self->passage_form, self->state);
  if (gtk_stack_get_visible_child (self->stack) == GTK_WIDGET (self->story_form))
    ts_story_form_show (self->story_form, self->state);
}

static void
on_changed (TsEditorPage *self)
{
  TsStory *story = ts_editor_state_get_story (self->state);
  const char *id = ts_editor_state_get_id (self->state);
  gboolean is_start = ts_story_find (story, id) == ts_story_get_start (story);

  show_forms (self);
  if (story != self->mapped)
    {
      ts_story_map_set_story (self->map, story, self->mapped == NULL);
      g_clear_pointer (&self->mapped, ts_story_unref);
      self->mapped = ts_story_ref (story);
    }

  /* Only on a change, so that typing does not pull back a map that has been moved. */
  if (self->trail->len == 0 || !g_str_equal (self->trail->pdata[self->trail->len - 1], id))
    {
      g_ptr_array_add (self->trail, g_strdup (id));
      ts_story_map_set_selected (self->map, id);
    }

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "editor.make-start", !is_start);
  ts_organising_actions_update (self);
}

static void
on_selected (TsEditorPage *self)
{
  g_auto (GStrv) ids = ts_editor_state_dup_selection (self->state);

  ts_story_map_set_selection (self->map, (const char *const *) ids);
  ts_organising_actions_update (self);
}

static void
on_checked (TsEditorPage *self)
{
  TsReport *report = ts_story_document_get_report (ts_editor_state_get_document (self->state));

  ts_story_map_set_problems (self->map, report ? ts_report_get_problems (report) : NULL);
  ts_passage_form_show_findings (self->passage_form);
  if (self->odds)
    ts_odds_panel_set_report (self->odds, report);
}

void
ts_editor_page_show_odds (TsEditorPage *self, gboolean toggles)
{
  if (toggles && self->odds && gtk_widget_get_mapped (GTK_WIDGET (self->odds)))
    {
      gtk_widget_activate_action (GTK_WIDGET (self), "editor.hide-odds", NULL);
      return;
    }

  if (!self->odds)
    {
      self->odds = g_object_new (TS_TYPE_ODDS_PANEL, NULL);
      ts_signal_connect (self->odds, "changed", ts_story_map_set_odds, self->map);
      ts_story_map_add_footer (self->map, GTK_WIDGET (self->odds));
      on_checked (self);
    }
  gtk_widget_set_visible (GTK_WIDGET (self->odds), TRUE);
  if (adw_leaflet_get_folded (self->leaflet))
    gtk_widget_activate_action (GTK_WIDGET (self), "editor.show-map", NULL);
}

static void
on_moved (TsEditorPage *self)
{
  TsProgress *progress =
      ts_story_document_get_progress (ts_editor_state_get_document (self->state));

  ts_story_map_set_player (self->map, ts_play_get_node (ts_progress_get_play (progress))->id);
}

void
ts_editor_page_show_form (TsEditorPage *self, gpointer form)
{
  adw_leaflet_set_visible_child (self->leaflet, self->forms);
  gtk_stack_set_visible_child (self->stack, form);
  gtk_widget_grab_focus (form);
}

void
ts_editor_page_open (TsEditorPage *self, const char *id)
{
  ts_editor_state_open (self->state, id);
  ts_editor_page_show_form (self, self->passage_form);
}

static void
on_reveal (TsEditorPage *self, const TsStoryPart *part)
{
  ts_editor_page_show_form (self, self->story_form);
  ts_story_form_reveal (self->story_form, part);
}

static void
on_map_selected (TsEditorPage *self, const char *id)
{
  if (ts_editor_state_open (self->state, id))
    gtk_stack_set_visible_child (self->stack, GTK_WIDGET (self->passage_form));
  else
    ts_story_map_set_selected (self->map, ts_editor_state_get_id (self->state));
}

static void
on_map_chosen (TsEditorPage *self, const char *const *ids)
{
  ts_editor_state_select (self->state, ids);
}

static void
on_map_activated (TsEditorPage *self)
{
  ts_editor_page_show_form (self, self->passage_form);
}

static void
on_sought (TsEditorPage *self, GRegex *sought)
{
  ts_editor_state_set_sought (self->state, sought);
  show_forms (self);
}

static void
on_folded (TsEditorPage *self)
{
  ts_story_map_set_alone (self->map, adw_leaflet_get_folded (self->leaflet));
}

static gboolean
ts_editor_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (gtk_stack_get_visible_child (TS_EDITOR_PAGE (widget)->stack));
}

TsEditorState *
ts_editor_page_get_state (TsEditorPage *self)
{
  return self->state;
}

TsEditorPage *
ts_editor_page_new (TsStoryDocument *document)
{
  TsEditorPage *self = g_object_new (TS_TYPE_EDITOR_PAGE, NULL);

  self->state = ts_editor_state_new (document);
  ts_signal_connect (self->state, "changed", on_changed, self);
  ts_signal_connect (self->state, "selected", on_selected, self);
  ts_signal_connect (self->state, "reveal", on_reveal, self);
  ts_signal_connect (self->map, "sought", on_sought, self);
  ts_signal_connect (document, "notify::report", on_checked, self);
  ts_signal_connect (document, "reloaded", on_moved, self);
  ts_signal_connect (ts_story_document_get_progress (document), "moved", on_moved, self);
  ts_view_actions_attach (self);

  on_changed (self);
  on_checked (self);
  on_moved (self);
  return self;
}

static void
ts_editor_page_dispose (GObject *object)
{
  TsEditorPage *self = TS_EDITOR_PAGE (object);

  g_clear_object (&self->state);
  g_clear_pointer (&self->mapped, ts_story_unref);
  g_clear_pointer (&self->trail, g_ptr_array_unref);
  G_OBJECT_CLASS (ts_editor_page_parent_class)->dispose (object);
}

static void
ts_editor_page_class_init (TsEditorPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ts_editor_page_dispose;
  widget_class->grab_focus = ts_editor_page_grab_focus;
  ts_access_tab_through_children (klass);
  ts_revising_actions_install (widget_class);
  ts_passage_actions_install (widget_class);
  ts_view_actions_install (widget_class);
  ts_organising_actions_install (widget_class);

  TS_TEMPLATE_USES (TS_TYPE_PASSAGE_FORM, TS_TYPE_STORY_FORM, TS_TYPE_STORY_MAP);
  TS_TEMPLATE_SET (klass, "editor/editor-page.ui");
  TS_TEMPLATE_CHILDREN (klass, TsEditorPage, leaflet, map, forms, stack, passage_form, story_form);
  TS_TEMPLATE_CHILDREN (klass, TsEditorPage, preview_button, writing_button, writing_title, halves);
  TS_TEMPLATE_CALLBACKS (klass, on_map_selected, on_map_chosen, on_map_activated, on_folded,
                         show_forms);
}

static void
ts_editor_page_init (TsEditorPage *self)
{
  GtkWidget *edit = ts_access_new_icon_button ("document-edit-symbolic", _ ("Edit Passage"),
                                               "editor.show-passage");

  gtk_widget_init_template (GTK_WIDGET (self));
  self->trail = g_ptr_array_new_with_free_func (g_free);

  ts_story_map_add_action (
      self->map,
      ts_access_new_icon_button ("list-add-symbolic", _ ("Add Passage"), "editor.add-passage"));
  ts_story_map_add_action (self->map, edit);
  g_object_bind_property (self->leaflet, "folded", edit, "visible", G_BINDING_SYNC_CREATE);
}
