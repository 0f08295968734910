#include "app/reader/problem-row.h"

#include <glib/gi18n.h>

#include "app/widgets/access.h"
#include "app/widgets/template.h"
#include "base/words.h"

struct _TsProblemRow
{
  GtkBox parent_instance;

  GtkImage *icon;
  GtkLabel *message;
  GtkLabel *cause;
  GtkLabel *place;
  GtkWidget *excerpt_scroller;
  GtkLabel *excerpt;
};

G_DEFINE_FINAL_TYPE (TsProblemRow, ts_problem_row, GTK_TYPE_BOX)

static char *
describe_place (const TsProblem *problem)
{
  g_autofree char *node = problem->node ? ts_words_shorten (problem->node, 40) : NULL;
  TsPosition at = problem->position;

  if (at.line == 0)
    return NULL;
  if (node)
    return g_strdup_printf (_ ("Line %u, column %u, in “%s”"), at.line, at.column, node);
  return g_strdup_printf (_ ("Line %u, column %u"), at.line, at.column);
}

/* The caret follows an unseen copy of the text before it, so that it lines up in any script. */
static void
show_excerpt (TsProblemRow *self, const TsProblem *problem)
{
  const char *place = g_utf8_offset_to_pointer (problem->excerpt, problem->caret);
  g_autofree char *before = g_strndup (problem->excerpt, place - problem->excerpt);
  g_autofree char *text = g_strconcat ("\u202d", problem->excerpt, "\n\u202d", before, "^", NULL);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  PangoAttribute *unseen = pango_attr_foreground_alpha_new (1);
  PangoAttribute *bold = pango_attr_weight_new (PANGO_WEIGHT_BOLD);

  unseen->end_index = bold->start_index = strlen (text) - 1;
  unseen->start_index = unseen->end_index - strlen (before);
  pango_attr_list_insert (attributes, unseen);
  pango_attr_list_insert (attributes, bold);

  gtk_label_set_text (self->excerpt, text);
  gtk_label_set_attributes (self->excerpt, attributes);
  ts_access_set_name (self->excerpt, problem->excerpt);
}

/* In a narrow window the caret would be out of sight. */
static void
on_excerpt_resized (TsProblemRow *self, GtkAdjustment *adjustment)
{
  PangoRectangle caret;

  pango_layout_index_to_pos (gtk_label_get_layout (self->excerpt),
                             MAX ((int) strlen (gtk_label_get_text (self->excerpt)) - 1, 0),
                             &caret);
  gtk_adjustment_set_value (adjustment, PANGO_PIXELS (caret.x) -
                                            gtk_adjustment_get_page_size (adjustment) * 0.7);
}

void
ts_problem_row_set_problem (TsProblemRow *self, const TsProblem *problem)
{
  g_autofree char *place = describe_place (problem);
  gboolean is_error = ts_problem_is_error (problem);
  gboolean has_excerpt = problem->excerpt && *problem->excerpt;

  gtk_image_set_from_icon_name (self->icon,
                                is_error ? "dialog-error-symbolic" : "dialog-warning-symbolic");
  gtk_widget_set_css_classes (GTK_WIDGET (self->icon),
                              (const char *[]){ is_error ? "error" : "warning", NULL });
  ts_access_set_name (self->icon, is_error ? _ ("Error") : _ ("Warning"));

  gtk_label_set_text (self->message, problem->message);
  gtk_widget_set_visible (GTK_WIDGET (self->message), problem->message != NULL);
  gtk_label_set_text (self->cause, problem->cause);
  gtk_widget_set_visible (GTK_WIDGET (self->cause), problem->cause != NULL);
  gtk_label_set_text (self->place, place);
  gtk_widget_set_visible (GTK_WIDGET (self->place), place != NULL);
  gtk_widget_set_visible (self->excerpt_scroller, has_excerpt);
  if (has_excerpt)
    show_excerpt (self, problem);
}

void
ts_problem_row_mark_accepted (TsProblemRow *self)
{
  gtk_image_set_from_icon_name (self->icon, "object-select-symbolic");
  gtk_widget_set_css_classes (GTK_WIDGET (self->icon), (const char *[]){ "dim-label", NULL });
  ts_access_set_name (self->icon, _ ("Accepted"));
}

static void
ts_problem_row_class_init (TsProblemRowClass *klass)
{
  TS_TEMPLATE_SET (klass, "reader/problem-row.ui");
  TS_TEMPLATE_CHILDREN (klass, TsProblemRow, icon, message, cause, place, excerpt_scroller,
                        excerpt);
}

static void
ts_problem_row_init (TsProblemRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_direction (self->excerpt_scroller, GTK_TEXT_DIR_LTR);
  gtk_widget_set_direction (GTK_WIDGET (self->excerpt), GTK_TEXT_DIR_LTR);
  ts_signal_connect (
      gtk_scrolled_window_get_hadjustment (GTK_SCROLLED_WINDOW (self->excerpt_scroller)), "changed",
      on_excerpt_resized, self);
}
