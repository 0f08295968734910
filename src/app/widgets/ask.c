#include "app/widgets/ask.h"

#include <glib/gi18n.h>

#include "app/widgets/access.h"
#include "app/widgets/template.h"

#define NARROWEST_LIST 240 /* in a message dialog */

typedef struct
{
  gpointer owner; /* weak */
  TsAnsweredFunc answered;
  gpointer data;
  char *id;
  GtkEditable *entry; /* that holds the answer, or NULL */
} Question;

static void
question_clear (gpointer data)
{
  g_clear_weak_pointer (&((Question *) data)->owner);
  g_free (((Question *) data)->id);
}

static void
question_unref (gpointer question)
{
  g_rc_box_release_full (question, question_clear);
}

static gboolean
deliver (Question *question)
{
  if (question->owner)
    question->answered (question->data, question->id);
  return G_SOURCE_REMOVE;
}

/* An answer may close the parent window, so it waits until the dialog is done with that. */
static void
on_response (GtkWindow *dialog, const char *id, Question *question)
{
  if (question->id || g_str_equal (id, "close"))
    return;

  question->id = question->entry ? g_strstrip (g_strdup (gtk_editable_get_text (question->entry)))
                                 : g_strdup (id);
  gtk_window_set_transient_for (dialog, NULL);
  g_idle_add_full (G_PRIORITY_HIGH, G_SOURCE_FUNC (deliver), g_rc_box_acquire (question),
                   question_unref);
}

static AdwMessageDialog *
dialog_new (gpointer owner, const char *heading, const char *body, TsAnsweredFunc answered,
            gpointer data)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (owner));
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (adw_message_dialog_new (window, heading, body));

  Question *question = g_rc_box_new0 (Question);

  question->answered = answered;
  question->data = data;
  g_set_weak_pointer (&question->owner, owner);
  g_object_set_data_full (G_OBJECT (dialog), "question", question, question_unref);
  g_signal_connect (dialog, "response", G_CALLBACK (on_response), question);

  adw_message_dialog_add_response (dialog, "close", _ ("_Cancel"));
  gtk_window_set_title (GTK_WINDOW (dialog), heading);
  return dialog;
}

static void
on_picked (GtkWindow *dialog, GtkListBoxRow *row)
{
  g_autofree char *number = g_strdup_printf ("%d", gtk_list_box_row_get_index (row) + 1);

  on_response (dialog, number, g_object_get_data (G_OBJECT (dialog), "question"));
  gtk_window_close (dialog);
}

static GtkListBox *
fill_list (GtkBuilder *ui, const char *name, const char *const *titles, const char *const *details)
{
  GtkListBox *list = ts_ui_get (ui, "list");

  for (guint i = 0; titles[i]; i++)
    {
      g_autofree char *title = g_markup_escape_text (titles[i], -1);
      g_autofree char *detail = g_markup_escape_text (details ? details[i] : "", -1);
      GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", title, "subtitle", detail,
                                     "title-lines", 2, "activatable", TRUE, NULL);

      g_object_set_data_full (G_OBJECT (row), "text", g_strdup (titles[i]), g_free);
      gtk_list_box_append (list, row);
    }
  ts_access_set_name (list, name);
  return list;
}

void
ts_ask_to_pick (gpointer owner, const char *heading, const char *body, const char *const *titles,
                const char *const *details, TsAnsweredFunc answered, gpointer data)
{
  AdwMessageDialog *dialog = dialog_new (owner, heading, body, answered, data);
  g_autoptr (GtkBuilder) ui = ts_ui_load ("widgets/pick-list.ui");
  GtkListBox *list = fill_list (ui, heading, titles, details);

  g_signal_connect_swapped (list, "row-activated", G_CALLBACK (on_picked), dialog);
  adw_message_dialog_set_extra_child (dialog, ts_ui_get (ui, "scroller"));
  gtk_window_present (GTK_WINDOW (dialog));
  gtk_window_set_focus (GTK_WINDOW (dialog), GTK_WIDGET (gtk_list_box_get_row_at_index (list, 0)));
}

void
ts_tell_list (gpointer owner, const char *heading, const char *body, const char *const *texts)
{
  AdwMessageDialog *dialog = dialog_new (owner, heading, body, NULL, NULL);
  g_autoptr (GtkBuilder) ui = ts_ui_load ("widgets/pick-list.ui");
  GtkListBox *list = fill_list (ui, heading, texts, NULL);
  GtkScrolledWindow *scroller = ts_ui_get (ui, "scroller");
  GtkListBoxRow *row;
  int height;

  for (int i = 0; (row = gtk_list_box_get_row_at_index (list, i)); i++)
    g_object_set (row, "activatable", FALSE, "title-lines", 0, NULL);
  adw_message_dialog_set_response_label (dialog, "close", _ ("_Close"));
  adw_message_dialog_set_default_response (dialog, "close");
  adw_message_dialog_set_extra_child (dialog, GTK_WIDGET (scroller));

  /* A scrolled window asks only for the height that its texts would have unwrapped. */
  gtk_widget_measure (GTK_WIDGET (list), GTK_ORIENTATION_VERTICAL, NARROWEST_LIST, NULL, &height,
                      NULL, NULL);
  gtk_scrolled_window_set_min_content_height (
      scroller, MIN (height, gtk_scrolled_window_get_max_content_height (scroller)));
  gtk_window_present (GTK_WINDOW (dialog));
  gtk_window_set_focus (GTK_WINDOW (dialog), gtk_window_get_default_widget (GTK_WINDOW (dialog)));
}

static void
on_offer_taken (GtkWindow *dialog, GtkListBoxRow *row)
{
  Question *question = g_object_get_data (G_OBJECT (dialog), "question");

  gtk_editable_set_text (question->entry, g_object_get_data (G_OBJECT (row), "text"));
  on_picked (dialog, row);
}

void
ts_ask_for_text (gpointer owner, const char *heading, const char *body, const char *text,
                 const char *const *offers, const char *verb, TsAnsweredFunc answered,
                 gpointer data)
{
  AdwMessageDialog *dialog = dialog_new (owner, heading, body, answered, data);
  Question *question = g_object_get_data (G_OBJECT (dialog), "question");
  g_autoptr (GtkBuilder) ui = ts_ui_load ("widgets/pick-list.ui");
  GtkBox *column = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 12));

  question->entry = g_object_new (GTK_TYPE_ENTRY, "text", text, "activates-default", TRUE, NULL);
  ts_access_set_name (question->entry, _ ("Name"));
  gtk_box_append (column, GTK_WIDGET (question->entry));
  g_signal_connect_swapped (fill_list (ui, heading, offers, NULL), "row-activated",
                            G_CALLBACK (on_offer_taken), dialog);
  if (offers[0])
    gtk_box_append (column, ts_ui_get (ui, "scroller"));

  adw_message_dialog_set_extra_child (dialog, GTK_WIDGET (column));
  adw_message_dialog_add_response (dialog, "text", verb);
  adw_message_dialog_set_response_appearance (dialog, "text", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, "text");
  gtk_window_present (GTK_WINDOW (dialog));
  gtk_widget_grab_focus (GTK_WIDGET (question->entry));
}

/* Saves that were waiting for the disk can fail one after another. One answer does for all. */
static void
close_same_question (GtkWindow *dialog)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (GList *l = windows; l; l = l->next)
    if (l->data != dialog &&
        gtk_window_get_transient_for (l->data) == gtk_window_get_transient_for (dialog) &&
        g_strcmp0 (gtk_window_get_title (l->data), gtk_window_get_title (dialog)) == 0)
      {
        gtk_window_destroy (l->data);
        return;
      }
}

void
ts_ask (gpointer owner, const char *heading, const char *body, const TsAnswer *answers,
        TsAnsweredFunc answered, gpointer data)
{
  AdwMessageDialog *dialog = dialog_new (owner, heading, body, answered, data);

  close_same_question (GTK_WINDOW (dialog));
  if (!answers->id)
    adw_message_dialog_set_response_label (dialog, "close", _ ("_Close"));
  adw_message_dialog_set_default_response (dialog, "close");
  for (; answers->id; answers++)
    {
      adw_message_dialog_add_response (dialog, answers->id, answers->label);
      adw_message_dialog_set_response_appearance (dialog, answers->id, answers->appearance);
      if (answers->appearance == ADW_RESPONSE_SUGGESTED)
        adw_message_dialog_set_default_response (dialog, answers->id);
    }

  gtk_window_present (GTK_WINDOW (dialog));

  /* Stacked answers would otherwise give the focus, and so Enter, to the last one. */
  gtk_window_set_focus (GTK_WINDOW (dialog), gtk_window_get_default_widget (GTK_WINDOW (dialog)));
}
