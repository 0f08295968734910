#include "app/widgets/ask.h"

#include <glib/gi18n.h>

void
ts_ask (gpointer owner, const char *heading, const char *body, const TsAnswer *answers,
        TsAnsweredFunc answered)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (owner));
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (adw_message_dialog_new (window, heading, body));

  adw_message_dialog_add_response (dialog, "close", _ ("_Cancel"));
  adw_message_dialog_set_default_response (dialog, "close");

  for (; answers->id; answers++)
    {
      g_autofree char *signal = g_strconcat ("response::", answers->id, NULL);

      adw_message_dialog_add_response (dialog, answers->id, answers->label);
      adw_message_dialog_set_response_appearance (dialog, answers->id, answers->appearance);
      if (answers->appearance == ADW_RESPONSE_SUGGESTED)
        adw_message_dialog_set_default_response (dialog, answers->id);
      g_signal_connect_object (dialog, signal, G_CALLBACK (answered), owner, G_CONNECT_SWAPPED);
    }

  gtk_window_set_title (GTK_WINDOW (dialog), heading);
  gtk_window_present (GTK_WINDOW (dialog));
}
