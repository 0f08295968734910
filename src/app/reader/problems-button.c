#include "app/reader/problems-button.h"

#include <glib/gi18n.h>

#include "app/reader/problem-item.h"
#include "app/reader/typeset.h"
#include "app/widgets/actions.h"
#include "app/widgets/template.h"
#include "story/edit/slips.h"

struct _TsProblemsButton
{
  AdwBin parent_instance;

  GtkMenuButton *button;
  GtkImage *icon;
  GtkLabel *count;
  GtkLabel *heading;
  GtkWidget *scroller;
  GtkListView *list;
  GtkWidget *searching;
  GtkProgressBar *progress;
  GtkLabel *assumptions;

  TsReport *report;
  gboolean is_current; /* a clean report on an earlier version proves nothing */
  gboolean is_editing;
  gboolean is_open;
  gboolean is_wanted; /* it opens once it has a place in the header */
  TsProblemList *lines;
  GPtrArray *bound; /* the GtkListItems that show a line */
};

G_DEFINE_FINAL_TYPE (TsProblemsButton, ts_problems_button, ADW_TYPE_BIN)

static guint
count_problems (TsProblemsButton *self)
{
  TsProblems *problems = self->report ? ts_report_get_problems (self->report) : NULL;

  return problems ? ts_problems_get_length (problems) + ts_problems_count_omitted (problems) : 0;
}

static gboolean
has_news (TsProblemsButton *self)
{
  g_autofree char *assumptions = self->report ? ts_report_explain_assumptions (self->report) : NULL;

  return self->report &&
         (count_problems (self) > 0 || assumptions || ts_report_get_progress (self->report) < 1 ||
          ts_problems_get_length (ts_report_get_accepted (self->report)) > 0);
}

/* A story that has just been begun is empty, and its author knows. */
static gboolean
is_just_begun (TsProblemsButton *self)
{
  return ts_story_count_nodes (ts_report_get_story (self->report)) == 1 &&
         count_problems (self) == 1 &&
         ts_problems_find (ts_report_get_problems (self->report), TS_PROBLEM_EMPTY_PASSAGE);
}

static void
show_or_hide (TsProblemsButton *self)
{
  gboolean has_place =
      self->is_editing ? has_news (self) && !is_just_begun (self) : count_problems (self) > 0;

  gtk_widget_set_visible (GTK_WIDGET (self),
                          self->report && (has_place || self->is_open || self->is_wanted));
}

static void
show_summary (TsProblemsButton *self)
{
  guint n = count_problems (self);
  gboolean is_final = ts_report_get_progress (self->report) >= 1;
  g_autofree char *assumptions = is_final ? ts_report_explain_assumptions (self->report) : NULL;
  g_autofree char *count = n < 100 ? g_strdup_printf ("%u", n) : g_strdup ("99+");
  g_autofree char *heading =
      n == 0
          ? g_strdup (is_final && self->is_current ? _ ("No Problems") : _ ("Checking the Story"))
      : is_final ? g_strdup_printf (ngettext ("%u Problem", "%u Problems", n), n)
                 : g_strdup_printf (ngettext ("%u Problem So Far", "%u Problems So Far", n), n);

  ts_label_show_line (self->count, n > 0 ? count : NULL);
  gtk_label_set_text (self->heading, heading);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->button),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, heading, -1);
  gtk_image_set_from_icon_name (self->icon,
                                ts_problems_count_errors (ts_report_get_problems (self->report)) > 0
                                    ? "dialog-error-symbolic"
                                : n > 0    ? "dialog-warning-symbolic"
                                : is_final ? "object-select-symbolic"
                                           : "content-loading-symbolic");
  gtk_widget_set_visible (self->searching, !is_final);
  gtk_progress_bar_set_fraction (self->progress, ts_report_get_progress (self->report));
  ts_label_show_line (self->assumptions, assumptions);
}

static void
fill_row (TsProblemsButton *self, GtkListItem *item)
{
  guint position = gtk_list_item_get_position (item);
  const TsProblemLine *line = ts_problem_list_get_line (self->lines, position);

  if (line && self->report)
    ts_problem_item_show (TS_PROBLEM_ITEM (gtk_list_item_get_child (item)), line, position,
                          ts_report_get_story (self->report));
}

static void
on_refreshed (TsProblemsButton *self)
{
  for (TS_EACH_POINTER (GtkListItem, item, self->bound))
    fill_row (self, item);
  gtk_widget_set_visible (self->scroller, ts_problem_list_get_line (self->lines, 0) != NULL);
}

/* A list view builds hundreds of rows as soon as it has lines, so it gets them only while open. */
static void
fill_list (TsProblemsButton *self)
{
  if (!self->report)
    return;

  ts_problem_list_set (self->lines, ts_report_get_problems (self->report),
                       ts_report_get_accepted (self->report), self->is_open);
}

static void
on_popup (GtkMenuButton *button, gpointer data)
{
  TsProblemsButton *self = data;

  fill_list (self);
  self->is_open = TRUE;
}

static void
on_closed (TsProblemsButton *self)
{
  self->is_open = FALSE;
  show_or_hide (self);
}

void
ts_problems_button_set_report (TsProblemsButton *self, TsReport *report, gboolean is_current,
                               gboolean is_editing)
{
  g_autoptr (TsReport) old = self->report;

  self->report = report ? ts_report_ref (report) : NULL;
  self->is_current = is_current;
  self->is_editing = is_editing;
  if (!report)
    gtk_menu_button_popdown (self->button);
  else
    show_summary (self);
  if (report != old && self->is_open)
    fill_list (self);
  show_or_hide (self);
}

static gboolean
open_when_placed (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  TsProblemsButton *self = TS_PROBLEMS_BUTTON (widget);

  if (self->report && gtk_widget_get_width (widget) == 0)
    return G_SOURCE_CONTINUE;

  if (self->report)
    gtk_menu_button_popup (self->button);
  self->is_wanted = FALSE;
  return G_SOURCE_REMOVE;
}

gboolean
ts_problems_button_popup (TsProblemsButton *self)
{
  if (!has_news (self))
    return FALSE;

  if (gtk_widget_get_mapped (GTK_WIDGET (self)) && gtk_widget_get_width (GTK_WIDGET (self)) > 0)
    gtk_menu_button_popup (self->button);
  else if (!self->is_wanted)
    {
      self->is_wanted = TRUE;
      show_or_hide (self);
      gtk_widget_add_tick_callback (GTK_WIDGET (self), open_when_placed, NULL, NULL);
    }
  return TRUE;
}

static void
edit_at (TsProblemsButton *self, const TsProblem *problem, const TsStory *story)
{
  TsStoryPart part = ts_edit_find_part (story, problem->position);

  if (part.key)
    gtk_widget_activate_action (GTK_WIDGET (self), "win.edit-story-part", "(su)", part.key,
                                part.index);
  else
    gtk_widget_activate_action (GTK_WIDGET (self), "win.edit-passage", "s", problem->node);
}

/* Accepting is an edit, which a player is taken to the editor to see. */
static void
on_line_action (TsProblemsButton *self, const char *action, GVariant *position)
{
  const TsProblemLine *line =
      ts_problem_list_get_line (self->lines, g_variant_get_uint32 (position));
  g_autoptr (TsReport) report = self->report ? ts_report_ref (self->report) : NULL;
  g_autoptr (GPtrArray) problems = g_ptr_array_new ();
  gboolean accepts = g_str_equal (action, "problems.accept");
  const char *signal;

  if (!line || !report || !self->is_open)
    return;

  signal = !accepts ? "show-route" : line->is_accepted ? "bring-back" : "accept";
  for (guint i = 0; i < line->n_problems; i++)
    g_ptr_array_add (problems, (gpointer) line->problems[i]);
  if (!accepts || !self->is_editing)
    gtk_menu_button_popdown (self->button);

  if (g_str_equal (action, "problems.edit"))
    edit_at (self, problems->pdata[0], ts_report_get_story (report));
  else
    g_signal_emit_by_name (self, signal, problems);
}

static void
on_toggle (TsProblemsButton *self, const char *action, GVariant *position)
{
  ts_problem_list_toggle (self->lines, g_variant_get_uint32 (position));
}

static void
on_setup (TsProblemsButton *self, GtkListItem *item)
{
  gtk_list_item_set_child (item, g_object_new (TS_TYPE_PROBLEM_ITEM, NULL));
  gtk_list_item_set_activatable (item, FALSE);
}

static void
on_bind (TsProblemsButton *self, GtkListItem *item)
{
  g_ptr_array_add (self->bound, item);
  fill_row (self, item);
}

static void
on_unbind (TsProblemsButton *self, GtkListItem *item)
{
  g_ptr_array_remove_fast (self->bound, item);
}

static void
ts_problems_button_finalize (GObject *object)
{
  TsProblemsButton *self = TS_PROBLEMS_BUTTON (object);

  g_clear_pointer (&self->report, ts_report_unref);
  g_object_unref (self->lines);
  g_ptr_array_unref (self->bound);
  G_OBJECT_CLASS (ts_problems_button_parent_class)->finalize (object);
}

static void
ts_problems_button_class_init (TsProblemsButtonClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ts_problems_button_finalize;
  ts_signal_new (klass, "show-route", 1, G_TYPE_POINTER);
  ts_signal_new (klass, "accept", 1, G_TYPE_POINTER);
  ts_signal_new (klass, "bring-back", 1, G_TYPE_POINTER);

  ts_action_install (klass, "problems.show", "u", on_line_action);
  ts_action_install (klass, "problems.edit", "u", on_line_action);
  ts_action_install (klass, "problems.accept", "u", on_line_action);
  ts_action_install (klass, "problems.toggle", "u", on_toggle);

  TS_TEMPLATE_SET (klass, "reader/problems-button.ui");
  TS_TEMPLATE_CHILDREN (klass, TsProblemsButton, button, icon, count, heading, scroller, list,
                        searching, progress, assumptions);
  TS_TEMPLATE_CALLBACKS (klass, on_setup, on_bind, on_unbind, on_closed);
}

static void
ts_problems_button_init (TsProblemsButton *self)
{
  g_autoptr (GtkNoSelection) model = NULL;

  self->bound = g_ptr_array_new ();
  self->lines = ts_problem_list_new ();
  model = gtk_no_selection_new (G_LIST_MODEL (g_object_ref (self->lines)));
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_list_view_set_model (self->list, GTK_SELECTION_MODEL (model));
  ts_signal_connect (self->lines, "refreshed", on_refreshed, self);
  gtk_menu_button_set_create_popup_func (self->button, on_popup, self, NULL);
}
