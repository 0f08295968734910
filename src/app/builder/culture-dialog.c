#include "app/builder/culture-dialog.h"

#include "app/builder/places/rows.h"
#include "app/compat.h"
#include "app/widgets/template.h"
#include "document/settlement/word-store.h"
#include "document/work.h"

struct _TsCultureDialog
{
  AdwWindow parent_instance;

  GtkLabel *error;
  GtkEditable *name;
  GtkTextBuffer *samples;
  GtkWidget *done;
};

TS_DEFINE_TEMPLATE_TYPE (TsCultureDialog, ts_culture_dialog, ADW_TYPE_WINDOW)

typedef struct
{
  char *name;
  char *samples;
} Adding;

static void
adding_free (Adding *adding)
{
  g_free (adding->name);
  g_free (adding->samples);
  g_free (adding);
}

static void
add (Adding *adding, GError **error)
{
  ts_word_store_add_culture (adding->name, adding->samples, error);
}

static void
on_added (TsCultureDialog *self, Adding *adding, const GError *error)
{
  GtkWindow *window = GTK_WINDOW (self);

  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    return;

  gtk_widget_set_sensitive (self->done, TRUE);
  if (error)
    {
      ts_rows_set_text (self->error, error->message);
      ts_compat_announce (GTK_WIDGET (self), error->message);
      gtk_widget_grab_focus (GTK_WIDGET (self->name));
      return;
    }

  while (gtk_window_get_transient_for (window))
    window = gtk_window_get_transient_for (window);
  gtk_widget_activate_action (GTK_WIDGET (window), "win.read-words", NULL);
  gtk_window_close (GTK_WINDOW (self));
}

static void
on_done (TsCultureDialog *self)
{
  static const TsWork work = { TS_WORK_FUNCS (add, on_added, adding_free), TRUE };
  Adding *adding = TS_NEW (Adding, g_strdup (gtk_editable_get_text (self->name)));

  g_object_get (self->samples, "text", &adding->samples, NULL);
  gtk_widget_set_sensitive (self->done, FALSE);
  ts_work_queue (&work, adding, self, NULL);
}

void
ts_culture_dialog_present (GtkWindow *parent)
{
  TsCultureDialog *self = g_object_new (TS_TYPE_CULTURE_DIALOG, "transient-for", parent, NULL);

  gtk_widget_grab_focus (GTK_WIDGET (self->name));
  gtk_window_present (GTK_WINDOW (self));
}

static void
ts_culture_dialog_class_init (TsCultureDialogClass *klass)
{
  TS_TEMPLATE_SET (klass, "builder/culture-dialog.ui");
  TS_TEMPLATE_CHILDREN (klass, TsCultureDialog, error, name, samples, done);
  TS_TEMPLATE_CALLBACKS (klass, on_done);
}
