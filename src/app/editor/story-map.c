#include <glib/gi18n.h>

#include "app/compat.h"
#include "app/editor/story-map-private.h"
#include "app/widgets/access.h"
#include "app/widgets/actions.h"
#include "app/widgets/template.h"
#include "story/edit/finding.h"

G_DEFINE_FINAL_TYPE (TsStoryMap, ts_story_map, ADW_TYPE_BIN)

static void
job_free (Job *job)
{
  g_clear_pointer (&job->story, ts_story_unref);
  g_clear_pointer (&job->layout, ts_layout_unref);
  g_clear_pointer (&job->matches, g_array_unref);
  g_free (job->words);
  g_strfreev (job->folded);
  g_free (job);
}

static void
run_job (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  g_autoptr (TsLayout) previous = NULL;
  g_autoptr (TsOutline) whole = NULL;
  g_autoptr (TsOutline) outline = NULL;

  if (!job->layout || job->layout->outline->story != job->story || job->refolds)
    {
      previous = g_steal_pointer (&job->layout);
      whole = ts_outline_new (job->story, cancellable);
      outline = whole ? ts_outline_fold (whole, (const char *const *) job->folded) : NULL;
      job->layout = outline ? ts_layout_new (outline, previous) : NULL;
    }
  if (job->layout && *job->words)
    {
      g_autoptr (GRegex) sought = ts_sought_new (job->words, 0);
      g_autoptr (GArray) matches = ts_story_find_words (job->story, sought, cancellable);

      job->matches = ts_matches_rank_passages (matches, job->story);
    }
  g_task_return_boolean (task, TRUE);
}

/* The node whose box stands for the passage. */
static guint
find_node (TsStoryMap *self, const char *id)
{
  guint node = id ? ts_story_find (self->shown->story, id) : TS_NO_NODE;

  return node == TS_NO_NODE ? node : self->shown->layout->outline->nodes[node].box;
}

static void
reveal_selected (TsStoryMap *self)
{
  const TsChapter *chapter = ts_outline_get_chapter (self->map.layout->outline, self->map.selected);

  if (self->wants_unfold && chapter && g_hash_table_remove (self->folded, chapter->name))
    ts_story_map_refresh (self);
  if (self->wants_unfold && chapter && chapter->is_folded)
    return;
  self->wants_reveal = self->wants_unfold = FALSE;
  ts_map_canvas_reveal_selected (self->canvas);
  ts_map_list_reveal_selected (self->list);
}

static void
show_marks (TsStoryMap *self)
{
  if (!self->shown)
    return;
  self->map = (TsMarkedMap){ self->shown->layout,
                             self->flags,
                             find_node (self, self->selected),
                             find_node (self, self->player),
                             self->problems,
                             self->odds,
                             self->shown->matches };
  ts_map_canvas_set_map (self->canvas, &self->map);
  ts_map_list_set_map (self->list, &self->map);
  gtk_widget_action_set_enabled (
      GTK_WIDGET (self), "map.fold-chapter",
      self->map.selected != TS_NO_NODE &&
          ts_outline_get_chapter (self->map.layout->outline, self->map.selected));

  if (self->wants_reveal && self->map.selected != TS_NO_NODE)
    reveal_selected (self);
}

void
ts_story_map_show_flags (TsStoryMap *self)
{
  if (!self->shown)
    return;
  g_free (self->flags);
  self->flags = ts_flags_new (self->shown->layout->outline, self->problems, self->shown->matches);
  for (guint i = 0; self->selection && self->selection[i]; i++)
    {
      guint node = find_node (self, self->selection[i]);

      if (node != TS_NO_NODE)
        self->flags[node] |= TS_FLAG_SELECTED;
    }
  show_marks (self);
}

static void
show_count (TsStoryMap *self)
{
  const GArray *matches = self->shown->matches;
  guint count = matches ? matches->len : 0;
  g_autofree char *text =
      g_strdup_printf (ngettext ("%u passage found", "%u passages found", count), count);

  if (matches && (!gtk_widget_get_visible (GTK_WIDGET (self->found_label)) ||
                  !g_str_equal (text, gtk_label_get_text (self->found_label))))
    ts_compat_announce (GTK_WIDGET (self), text);
  gtk_label_set_text (self->found_label, text);
  gtk_widget_set_visible (GTK_WIDGET (self->found_label), matches != NULL);
}

/* From the best match on, going round at the ends. */
static void
step_to_match (TsStoryMap *self, Step step)
{
  const GArray *matches = self->shown ? self->shown->matches : NULL;
  guint place;

  self->wanted_step = self->running ? step : STEP_NONE;
  if (self->running || !matches || matches->len == 0)
    return;

  place = step == STEP_PREVIOUS ? matches->len - 1 : 0;
  for (guint i = 0; self->has_stepped && i < matches->len; i++)
    if (g_array_index (matches, guint, i) == self->map.selected)
      place = (i + matches->len + (step == STEP_NEXT) - (step == STEP_PREVIOUS)) % matches->len;
  self->has_stepped = TRUE;
  (step == STEP_OPEN ? ts_story_map_activate
                     : ts_story_map_pick) (self, g_array_index (matches, guint, place));
}

static void
show_job (TsStoryMap *self, Job *job)
{
  Job *old = self->shown;
  const char *anchor = self->fold_anchor ? self->fold_anchor : self->selected;

  if (job->refolds && job->story == old->story && anchor && find_node (self, anchor) != TS_NO_NODE)
    ts_map_canvas_follow_fold (self->canvas, job->layout, ts_story_find (job->story, anchor));
  if (job->refolds)
    g_clear_pointer (&self->fold_anchor, g_free);

  if (old && !g_str_equal (old->words, job->words))
    {
      g_autoptr (GRegex) sought = ts_sought_new (job->words, 0);

      self->has_stepped = FALSE;
      g_signal_emit_by_name (self, "sought", sought);
    }

  self->shown = g_memdup2 (job, sizeof *job);
  *job = (Job){ 0 };
  ts_story_map_show_flags (self);
  show_count (self);
  if (self->shown->starts_afresh)
    {
      ts_map_canvas_reset_view (self->canvas);
      ts_map_canvas_reveal_selected (self->canvas);
    }
  g_clear_pointer (&old, job_free);
}

/* data is not referenced, but disposing of it cancels the task. */
static void
on_job_done (GObject *source, GAsyncResult *result, gpointer data)
{
  TsStoryMap *self = data;

  if (!g_task_propagate_boolean (G_TASK (result), NULL))
    return;
  g_clear_object (&self->running);
  show_job (self, g_task_get_task_data (G_TASK (result)));
  if (self->is_behind)
    ts_story_map_refresh (self);
  else if (self->wanted_step != STEP_NONE)
    step_to_match (self, self->wanted_step);
}

/* A search looks inside every chapter. */
static GStrv
list_folded (TsStoryMap *self, gboolean is_searching)
{
  g_autofree gpointer *names = g_hash_table_get_keys_as_array (self->folded, NULL);

  return is_searching ? g_new0 (char *, 1) : g_strdupv ((GStrv) names);
}

void
ts_story_map_refresh (TsStoryMap *self)
{
  g_autoptr (GTask) task = NULL;
  Job *job;

  self->is_behind = self->running != NULL;
  if (self->running || !self->wanted.story)
    return;

  job = g_new0 (Job, 1);
  job->story = ts_story_ref (self->wanted.story);
  job->words = g_strstrip (g_strdup (gtk_editable_get_text (self->find_entry)));
  job->starts_afresh = self->wanted.starts_afresh || !self->shown;
  job->layout = job->starts_afresh ? NULL : ts_layout_ref (self->shown->layout);
  job->folded = list_folded (self, *job->words != '\0');
  job->refolds = job->layout && !g_strv_equal ((const char *const *) job->folded,
                                               (const char *const *) self->shown->folded);
  self->wanted.starts_afresh = FALSE;

  self->running = g_cancellable_new ();
  task = g_task_new (NULL, self->running, on_job_done, self);
  g_task_set_task_data (task, job, (GDestroyNotify) job_free);
  g_task_run_in_thread (task, run_job);
}

static void
cancel_job (TsStoryMap *self)
{
  g_cancellable_cancel (self->running);
  g_clear_object (&self->running);
}

static void
start_afresh (TsStoryMap *self)
{
  cancel_job (self);
  self->wanted.starts_afresh = TRUE;
  ts_story_map_refresh (self);
}

void
ts_story_map_set_story (TsStoryMap *self, TsStory *story, gboolean is_another_story)
{
  g_autoptr (TsStory) old = g_steal_pointer (&self->wanted.story);

  if (is_another_story)
    gtk_editable_set_text (self->find_entry, "");
  self->wanted.story = ts_story_ref (story);
  if (is_another_story)
    start_afresh (self);
  else if (story != old)
    ts_story_map_refresh (self);
}

void
ts_story_map_set_problems (TsStoryMap *self, TsProblems *problems)
{
  g_autoptr (TsProblems) old = g_steal_pointer (&self->problems);

  self->problems = problems ? ts_problems_ref (problems) : NULL;
  ts_story_map_show_flags (self);
}

void
ts_story_map_set_odds (TsStoryMap *self, const TsOdds *odds)
{
  self->odds = odds;
  show_marks (self);
}

void
ts_story_map_set_selected (TsStoryMap *self, const char *id)
{
  g_autofree char *old = g_steal_pointer (&self->selected);

  self->selected = g_strdup (id);
  self->wants_reveal = TRUE;
  self->wants_unfold |= g_strcmp0 (old, id) != 0;
  show_marks (self);
}

void
ts_story_map_set_selection (TsStoryMap *self, const char *const *ids)
{
  g_auto (GStrv) old = g_steal_pointer (&self->selection);

  self->selection = ids && ids[0] && ids[1] ? g_strdupv ((GStrv) ids) : NULL;
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "map.select-one", self->selection != NULL);
  if (old || self->selection)
    ts_story_map_show_flags (self);
}

const TsOutline *
ts_story_map_get_outline (TsStoryMap *self)
{
  return self->shown ? self->shown->layout->outline : NULL;
}

void
ts_story_map_set_player (TsStoryMap *self, const char *id)
{
  g_autofree char *old = g_steal_pointer (&self->player);

  self->player = g_strdup (id);
  show_marks (self);
}

void
ts_story_map_start_find (TsStoryMap *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->find_entry));
  gtk_editable_select_region (self->find_entry, 0, -1);
}

const char *
ts_story_map_get_words (TsStoryMap *self)
{
  return gtk_editable_get_text (self->find_entry);
}

void
ts_story_map_set_alone (TsStoryMap *self, gboolean is_alone)
{
  self->is_alone = is_alone;
}

void
ts_story_map_add_action (TsStoryMap *self, GtkWidget *widget)
{
  gtk_box_append (self->toolbar, widget);
}

void
ts_story_map_add_footer (TsStoryMap *self, GtkWidget *widget)
{
  gtk_box_append (self->column, widget);
}

static gboolean
ts_story_map_grab_focus (GtkWidget *widget)
{
  TsStoryMap *self = TS_STORY_MAP (widget);

  if (!gtk_toggle_button_get_active (self->list_button))
    return gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
  ts_map_list_focus (self->list);
  return TRUE;
}

static void
on_next_match (TsStoryMap *self)
{
  step_to_match (self, STEP_NEXT);
}

static void
on_find_entered (TsStoryMap *self)
{
  step_to_match (self, self->is_alone ? STEP_OPEN : STEP_NEXT);
}

static void
on_previous_match (TsStoryMap *self)
{
  step_to_match (self, STEP_PREVIOUS);
}

static void
on_stop_search (TsStoryMap *self)
{
  gtk_editable_set_text (self->find_entry, "");
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
on_list_toggled (TsStoryMap *self)
{
  gtk_stack_set_visible_child_name (
      self->stack, gtk_toggle_button_get_active (self->list_button) ? "list" : "map");
}

static void
on_hint (TsStoryMap *self, const char *text)
{
  gtk_label_set_text (self->hint, text);
  gtk_widget_set_visible (GTK_WIDGET (self->hint), *text != '\0');
  if (*text)
    ts_compat_announce (GTK_WIDGET (self), text);
}

static void
on_link (TsStoryMap *self, const char *name, GVariant *parameter)
{
  gtk_toggle_button_set_active (self->list_button, FALSE);
  ts_map_canvas_start_link (self->canvas);
}

static void
on_view_action (TsStoryMap *self, const char *name, GVariant *parameter)
{
  if (g_str_equal (name, "map.tidy"))
    start_afresh (self);
  else if (g_str_equal (name, "map.fit"))
    ts_map_canvas_fit (self->canvas);
  else
    ts_map_canvas_zoom (self->canvas, g_str_equal (name, "map.zoom-in") ? TS_MAP_ZOOM_STEP
                                                                        : 1 / TS_MAP_ZOOM_STEP);
}

static void
ts_story_map_dispose (GObject *object)
{
  TsStoryMap *self = TS_STORY_MAP (object);

  cancel_job (self);
  if (self->shown)
    {
      ts_map_canvas_set_map (self->canvas, NULL);
      ts_map_list_set_map (self->list, NULL);
    }
  g_clear_pointer (&self->shown, job_free);
  g_clear_pointer (&self->wanted.story, ts_story_unref);
  g_clear_pointer (&self->problems, ts_problems_unref);
  g_clear_pointer (&self->selected, g_free);
  g_clear_pointer (&self->selection, g_strfreev);
  g_clear_pointer (&self->folded, g_hash_table_unref);
  g_clear_pointer (&self->fold_anchor, g_free);
  if (self->menu)
    gtk_widget_unparent (GTK_WIDGET (g_steal_pointer (&self->menu)));
  g_clear_pointer (&self->player, g_free);
  g_clear_pointer (&self->flags, g_free);
  G_OBJECT_CLASS (ts_story_map_parent_class)->dispose (object);
}

static void
ts_story_map_class_init (TsStoryMapClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = ts_story_map_dispose;
  GTK_WIDGET_CLASS (klass)->grab_focus = ts_story_map_grab_focus;
  ts_access_tab_through_children (klass);

  ts_signal_new (klass, "selected", 1, G_TYPE_STRING);
  ts_signal_new (klass, "activated", 1, G_TYPE_STRING);
  ts_signal_new (klass, "sought", 1, G_TYPE_REGEX);
  ts_signal_new (klass, "chosen", 1, G_TYPE_STRV);

  ts_action_install (klass, "map.zoom-in", NULL, on_view_action);
  ts_action_install (klass, "map.zoom-out", NULL, on_view_action);
  ts_action_install (klass, "map.fit", NULL, on_view_action);
  ts_action_install (klass, "map.tidy", NULL, on_view_action);
  ts_action_install (klass, "map.link", NULL, on_link);

  TS_TEMPLATE_USES (TS_TYPE_MAP_CANVAS, TS_TYPE_MAP_LIST);
  TS_TEMPLATE_SET (klass, "editor/story-map.ui");
  TS_TEMPLATE_CHILDREN (klass, TsStoryMap, column, toolbar, find_entry, found_label, list_button,
                        stack, canvas, list, legend_button, hint);
  TS_TEMPLATE_CALLBACKS (klass, ts_story_map_refresh, on_hint, on_find_entered, on_next_match,
                         on_previous_match, on_stop_search, on_list_toggled);
  ts_map_choosing_install (GTK_WIDGET_CLASS (klass));
}

static void
build_legend (GtkMenuButton *button, gpointer data)
{
  g_autoptr (GtkBuilder) ui =
      gtk_menu_button_get_popover (button) ? NULL : ts_ui_load ("editor/map-legend.ui");

  if (ui)
    gtk_menu_button_set_popover (button, ts_ui_get (ui, "legend"));
}

static void
ts_story_map_init (TsStoryMap *self)
{
  self->folded = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  gtk_widget_init_template (GTK_WIDGET (self));
  ts_story_map_set_selection (self, NULL);
  gtk_menu_button_set_create_popup_func (self->legend_button, build_legend, NULL, NULL);
}
