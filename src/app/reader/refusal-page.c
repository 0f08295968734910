#include "app/reader/refusal-page.h"

#include <glib/gi18n.h>

#include "app/reader/problem-row.h"
#include "app/widgets/access.h"
#include "app/widgets/template.h"

#define MAX_ROWS 50

struct _TsRefusalPage
{
  AdwBin parent_instance;

  AdwStatusPage *status;
  GtkListBox *list;
  GtkLabel *more_label;

  GtkWidget *retry_button;
  GtkWidget *folder_button;
  GtkButton *back_button;
};

TS_DEFINE_TEMPLATE_TYPE (TsRefusalPage, ts_refusal_page, ADW_TYPE_BIN)

static void
show_rows (TsRefusalPage *self, const TsProblems *problems)
{
  guint n = ts_problems_get_length (problems);
  guint n_more = n - MIN (n, MAX_ROWS);
  g_autofree char *more =
      g_strdup_printf (ngettext ("%u more problem will show once these are mended.",
                                 "%u more problems will show once these are mended.", n_more),
                       n_more);

  for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index (self->list, 0));)
    gtk_list_box_remove (self->list, GTK_WIDGET (row));

  for (guint i = 0; i < n - n_more; i++)
    {
      TsProblemRow *row = g_object_new (TS_TYPE_PROBLEM_ROW, NULL);

      ts_problem_row_set_problem (row, ts_problems_get (problems, i));
      gtk_list_box_append (self->list, g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", row,
                                                     "activatable", FALSE, NULL));
    }

  gtk_label_set_text (self->more_label, more);
  gtk_widget_set_visible (GTK_WIDGET (self->more_label), n_more > 0);
}

void
ts_refusal_page_show (TsRefusalPage *self, const TsProblems *problems, gboolean story_is_open)
{
  const TsProblem *first = ts_problems_first_error (problems);
  g_autofree char *name = g_path_get_basename (first->file);
  g_autofree char *title = g_strdup_printf (_ ("“%s” Cannot Be Opened"), name);

  adw_status_page_set_title (self->status, title);
  show_rows (self, problems);

  /* A file that another names, such as a config's game, is out of a sandbox's sight until its
   * folder is opened. */
  gtk_widget_set_visible (self->folder_button,
                          first->code == TS_PROBLEM_FILE && first->position.line > 0);
  gtk_button_set_label (self->back_button,
                        story_is_open ? _ ("_Back to Your Story") : _ ("_Back to the Start Page"));
}

static void
ts_refusal_page_class_init (TsRefusalPageClass *klass)
{
  TS_ACCESS_PASS_FOCUS (klass, TsRefusalPage, retry_button);
  ts_access_tab_through_children (klass);

  TS_TEMPLATE_SET (klass, "reader/refusal-page.ui");
  TS_TEMPLATE_CHILDREN (klass, TsRefusalPage, status, list, more_label, retry_button, folder_button,
                        back_button);
}
