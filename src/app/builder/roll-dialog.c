#include "app/builder/roll-dialog.h"

#include "app/builder/places/rows.h"
#include "app/compat.h"
#include "app/widgets/template.h"

struct _TsRollDialog
{
  AdwWindow parent_instance;

  TsWorkspace *workspace;

  GtkLabel *error;
  GtkEditable *name;
  GtkTextBuffer *places, *people;
};

TS_DEFINE_TEMPLATE_TYPE (TsRollDialog, ts_roll_dialog, ADW_TYPE_WINDOW)

static TsWishes *
read_wishes (TsRollDialog *self)
{
  g_autofree char *places = NULL;
  g_autofree char *people = NULL;

  g_object_get (self->places, "text", &places, NULL);
  g_object_get (self->people, "text", &people, NULL);
  return ts_wishes_parse (gtk_editable_get_text (self->name), places, people);
}

static void
show_lines (GtkTextBuffer *buffer, GStrv lines)
{
  g_autofree char *text = g_strjoinv ("\n", lines);

  gtk_text_buffer_set_text (buffer, text, -1);
}

static void
show_wishes (TsRollDialog *self, const TsWishes *wishes)
{
  gtk_editable_set_text (self->name, wishes->name ? wishes->name : "");
  show_lines (self->places, wishes->places);
  show_lines (self->people, wishes->people);
}

/* A trial roll finds what cannot be granted, while it can still be mended. */
static void
on_done (TsRollDialog *self)
{
  const TsSettlement *town = ts_workspace_get (self->workspace);
  GtkWindow *parent = gtk_window_get_transient_for (GTK_WINDOW (self));
  g_autoptr (TsWishes) wishes = read_wishes (self);
  g_autoptr (GError) error = NULL;

  ts_settlement_unref (
      ts_wishes_roll (wishes, town->tables, town->lexicon, TS_SIZE_THORP, 0, &error));
  if (error)
    {
      ts_rows_set_text (self->error, error->message);
      ts_compat_announce (GTK_WIDGET (self), error->message);
      return;
    }

  ts_workspace_set_wishes (self->workspace, wishes);
  gtk_widget_activate_action (GTK_WIDGET (parent), "win.roll", NULL);
  gtk_window_close (GTK_WINDOW (self));
}

void
ts_roll_dialog_present (GtkWindow *parent, TsWorkspace *workspace)
{
  TsRollDialog *self = g_object_new (TS_TYPE_ROLL_DIALOG, "transient-for", parent, NULL);

  self->workspace = g_object_ref (workspace);
  if (ts_workspace_get_wishes (workspace))
    show_wishes (self, ts_workspace_get_wishes (workspace));
  gtk_widget_grab_focus (GTK_WIDGET (self->name));
  gtk_window_present (GTK_WINDOW (self));
}

TS_DEFINE_FINALIZE (TsRollDialog, ts_roll_dialog, workspace, g_object_unref)

static void
ts_roll_dialog_class_init (TsRollDialogClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ts_roll_dialog_finalize;
  TS_TEMPLATE_SET (klass, "builder/roll-dialog.ui");
  TS_TEMPLATE_CHILDREN (klass, TsRollDialog, error, name, places, people);
  TS_TEMPLATE_CALLBACKS (klass, on_done);
}
