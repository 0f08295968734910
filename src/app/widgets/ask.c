#include "app/widgets/ask.h"

#include <glib/gi18n.h>

typedef struct
{
  gpointer owner; /* weak */
  TsAnsweredFunc answered;
  char *id;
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
deliver (gpointer data)
{
  Question *question = data;

  if (question->owner)
    question->answered (question->owner, question->id);
  return G_SOURCE_REMOVE;
}

/* An answer may close the parent window, so it waits until the dialog is done with that. */
static void
on_response (GtkWindow *dialog, const char *id, Question *question)
{
  if (question->id || g_str_equal (id, "close"))
    return;

  question->id = g_strdup (id);
  gtk_window_set_transient_for (dialog, NULL);
  g_idle_add_full (G_PRIORITY_HIGH, deliver, g_rc_box_acquire (question), question_unref);
}

void
ts_ask (gpointer owner, const char *heading, const char *body, const TsAnswer *answers,
        TsAnsweredFunc answered)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (owner));
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (adw_message_dialog_new (window, heading, body));

  Question *question = g_rc_box_new0 (Question);

  question->answered = answered;
  g_set_weak_pointer (&question->owner, owner);
  g_object_set_data_full (G_OBJECT (dialog), "question", question, question_unref);
  g_signal_connect (dialog, "response", G_CALLBACK (on_response), question);

  adw_message_dialog_add_response (dialog, "close", _ ("_Cancel"));
  adw_message_dialog_set_default_response (dialog, "close");

  for (; answers->id; answers++)
    {
      adw_message_dialog_add_response (dialog, answers->id, answers->label);
      adw_message_dialog_set_response_appearance (dialog, answers->id, answers->appearance);
      if (answers->appearance == ADW_RESPONSE_SUGGESTED)
        adw_message_dialog_set_default_response (dialog, answers->id);
    }

  gtk_window_set_title (GTK_WINDOW (dialog), heading);
  gtk_window_present (GTK_WINDOW (dialog));

  /* Stacked answers would otherwise give the focus, and so Enter, to the last one. */
  gtk_window_set_focus (GTK_WINDOW (dialog), gtk_window_get_default_widget (GTK_WINDOW (dialog)));
}
