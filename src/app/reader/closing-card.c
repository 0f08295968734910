#include "app/reader/closing-card.h"

#include <glib/gi18n.h>

#include "app/reader/typeset.h"
#include "app/widgets/template.h"

#define MAX_LISTED_BYTES 400

struct _TsClosingCard
{
  GtkBox parent_instance;

  GtkLabel *verdict;
  GtkLabel *title;
  GtkLabel *note;
  GtkLabel *found;
  GtkWidget *go_back;
};

TS_DEFINE_TEMPLATE_TYPE (TsClosingCard, ts_closing_card, GTK_TYPE_BOX)

/* An ending that no play can reach is not one that the player is missing. */
static void
show_endings (TsClosingCard *self, TsProgress *progress, const TsReport *report)
{
  g_autoptr (GString) titles = g_string_new (NULL);
  g_autofree char *count = NULL;
  guint n_found = 0, n_all = 0;
  gboolean is_counted = TRUE; /* or else the check may yet rule an ending out */

  for (guint i = 0; i < ts_report_count_endings (report); i++)
    {
      const TsEnding *ending = ts_report_get_ending (report, i);
      gboolean found =
          ts_progress_has_found (progress, ts_report_get_node (report, ending->node)->id);

      is_counted &=
          found || ending->reach != TS_REACH_UNKNOWN || ts_report_get_progress (report) >= 1;
      n_found += found;
      n_all += found || ending->reach != TS_REACH_NO;
      if (found && ending->title && titles->len < MAX_LISTED_BYTES)
        g_string_append_printf (titles, "%s%s", titles->len > 0 ? " · " : "", ending->title);
    }

  count = g_strdup_printf (ngettext ("%u of %u ending found", "%u of %u endings found", n_all),
                           n_found, n_all);
  ts_label_show_line (self->note, n_all > 1 && is_counted ? count : NULL);
  ts_label_show_line (self->found, n_found > 1 ? titles->str : NULL);
}

void
ts_closing_card_update (TsClosingCard *self, TsStoryDocument *document, const char *fault)
{
  static const char *const styles[] = {
    [TS_OUTCOME_NONE] = "dim-label", [TS_OUTCOME_WIN] = "success", [TS_OUTCOME_LOSE] = "error"
  };
  TsProgress *progress = ts_story_document_get_progress (document);
  const TsReport *report = ts_story_document_get_report (document);
  const TsNode *node = ts_play_get_node (ts_progress_get_play (progress));
  gboolean has_ended = ts_play_has_ended (ts_progress_get_play (progress));
  const char *verdict =
      has_ended ? ts_outcome_describe (node->outcome) : _ ("The Story Cannot Go On");
  gboolean titled = has_ended && node->title && *node->title;

  gtk_widget_set_visible (GTK_WIDGET (self), has_ended || fault);
  if (!has_ended && !fault)
    return;

  gtk_widget_set_css_classes (
      GTK_WIDGET (self->verdict),
      (const char *[]){ "verdict", styles[has_ended ? node->outcome : TS_OUTCOME_NONE], NULL });
  ts_label_show_line (self->verdict, titled ? verdict : NULL);
  ts_label_show_line (self->title, titled ? node->title : verdict);
  ts_label_show_line (self->note, fault);
  ts_label_show_line (self->found, NULL);
  gtk_widget_set_visible (self->go_back, ts_progress_allows_back (progress));
  if (!fault && report && !ts_progress_is_on_detour (progress))
    show_endings (self, progress, report);
}

static void
ts_closing_card_class_init (TsClosingCardClass *klass)
{
  TS_TEMPLATE_SET (klass, "reader/closing-card.ui");
  TS_TEMPLATE_CHILDREN (klass, TsClosingCard, verdict, title, note, found, go_back);
}
