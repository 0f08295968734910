#include "app/reader/problem-item.h"

#include <glib/gi18n.h>

#include "app/reader/problem-row.h"
#include "app/widgets/access.h"
#include "app/widgets/template.h"
#include "story/edit/slips.h"

struct _TsProblemItem
{
  GtkBox parent_instance;

  TsProblemRow *row;
  GtkWidget *buttons;
  GtkButton *heading;
  GtkLabel *heading_label;
  GtkImage *heading_arrow;
  GtkButton *unfold;
  GtkLabel *unfold_label;
  GtkImage *unfold_arrow;
  GtkButton *show;
  GtkButton *edit;
  GtkButton *accept;
};

TS_DEFINE_TEMPLATE_TYPE (TsProblemItem, ts_problem_item, GTK_TYPE_BOX)

static void
offer (GtkButton *button, gboolean is_offered, const char *action, guint position)
{
  gtk_widget_set_visible (GTK_WIDGET (button), is_offered);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u", position);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
}

static void
show_fold (GtkButton *button, GtkLabel *label, GtkImage *arrow, const TsProblemLine *line)
{
  guint n = line->n_problems;
  g_autofree char *text =
      line->kind == TS_LINE_ACCEPTED
          ? g_strdup_printf (ngettext ("%u Accepted Warning", "%u Accepted Warnings", n), n)
          : g_strdup_printf (ngettext ("%u Problem", "%u Problems", n), n);

  gtk_label_set_text (label, text);
  ts_access_set_name (button, text);
  gtk_image_set_from_icon_name (arrow,
                                line->is_unfolded ? "pan-down-symbolic" : "pan-end-symbolic");
  gtk_accessible_update_state (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_STATE_EXPANDED,
                               line->is_unfolded, -1);
}

/* Errors come first, but for the warning that the story cannot be won. */
static const TsProblem *
find_error (const TsProblemLine *line)
{
  for (guint i = 0; i < MIN (line->n_problems, 2); i++)
    if (ts_problem_is_error (line->problems[i]))
      return line->problems[i];
  return NULL;
}

static void
show_words (TsProblemItem *self, const TsProblemLine *line)
{
  const TsProblem *worst = line->problems[0];
  TsProblem shown = *worst;

  if (line->kind == TS_LINE_MEMBER)
    shown.cause = NULL;
  else if (line->kind == TS_LINE_CAUSE && worst->code == TS_PROBLEM_UNWINNABLE)
    shown = (TsProblem){ worst->code, worst->message, .cause = worst->cause };
  else if (line->kind == TS_LINE_CAUSE)
    shown = (TsProblem){ worst->code, .cause = worst->cause };
  ts_problem_row_set_problem (self->row, &shown);
  if (line->is_accepted)
    ts_problem_row_mark_accepted (self->row);
}

void
ts_problem_item_show (TsProblemItem *self, const TsProblemLine *line, guint position,
                      const TsStory *story)
{
  const char *node = line->problems[0]->node; /* an import may name one that it left out */
  gboolean has_passage = node && ts_story_find (story, node) != TS_NO_NODE;
  gboolean has_place =
      has_passage || (!node && ts_edit_find_part (story, line->problems[0]->position).key);
  gboolean may_accept = !find_error (line) && (has_passage || !node || line->is_accepted);
  gboolean is_heading = line->kind == TS_LINE_ACCEPTED, is_group = line->kind == TS_LINE_CAUSE;

  gtk_widget_set_visible (GTK_WIDGET (self->row), !is_heading);
  gtk_widget_set_visible (self->buttons, !is_heading && (is_group || has_place || may_accept));
  gtk_widget_set_margin_start (GTK_WIDGET (self), line->kind == TS_LINE_MEMBER ? 16 : 0);
  if (is_heading)
    show_fold (self->heading, self->heading_label, self->heading_arrow, line);
  else
    show_words (self, line);
  if (is_group)
    show_fold (self->unfold, self->unfold_label, self->unfold_arrow, line);

  offer (self->heading, is_heading, "problems.toggle", position);
  offer (self->unfold, is_group, "problems.toggle", position);
  offer (self->show, !is_group && line->problems[0]->route, "problems.show", position);
  offer (self->edit, !is_group && has_place && !line->is_accepted, "problems.edit", position);
  offer (self->accept, may_accept, "problems.accept", position);
  gtk_button_set_label (self->edit, has_passage ? _ ("Edit Passage") : _ ("Edit Story"));
  gtk_button_set_label (self->accept, line->is_accepted ? _ ("Bring Back")
                                      : is_group        ? _ ("Accept All")
                                                        : _ ("Accept"));
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->accept),
                               line->is_accepted ? _ ("Warn of this again")
                                                 : _ ("This is meant, so stop warning of it"));
  ts_access_name_row (GTK_WIDGET (self));
}

static void
ts_problem_item_class_init (TsProblemItemClass *klass)
{
  TS_TEMPLATE_USES (TS_TYPE_PROBLEM_ROW);
  TS_TEMPLATE_SET (klass, "reader/problem-item.ui");
  TS_TEMPLATE_CHILDREN (klass, TsProblemItem, row, buttons, heading, heading_label, heading_arrow,
                        unfold, unfold_label, unfold_arrow, show, edit, accept);
}
