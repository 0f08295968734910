#include "app/builder/dice-dialog.h"

#include <glib/gi18n.h>

#include "app/widgets/template.h"
#include "settlement/rolling.h"

struct _TsDiceDialog
{
  AdwWindow parent_instance;

  TsWorkspace *workspace;

  GtkWidget *done;
  GtkLabel *advice;
  GtkEditable *faces;
  GtkLabel *status;
};

TS_DEFINE_TEMPLATE_TYPE (TsDiceDialog, ts_dice_dialog, ADW_TYPE_WINDOW)

/* The settlement that the typed faces give, or NULL. The dialog says which. */
static TsSettlement *
try_faces (TsDiceDialog *self)
{
  const TsSettlement *old = ts_workspace_get (self->workspace);
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) all = ts_settlement_list_rolls (old);
  g_autoptr (GArray) faces = ts_typed_parse_faces (gtk_editable_get_text (self->faces), &error);
  TsSettlement *settlement =
      faces && faces->len > 0 ? ts_settlement_set_rolls (old, faces, &error) : NULL;
  g_autofree char *count =
      g_strdup_printf (_ ("Typed: %u of %u"), faces ? faces->len : 0, all->len);

  gtk_label_set_text (self->status, error ? error->message : count);
  gtk_widget_set_css_classes (GTK_WIDGET (self->status),
                              (const char *[]){ "caption", error ? "error" : "dim-label", NULL });
  gtk_widget_set_sensitive (self->done, settlement != NULL);
  return settlement;
}

static void
on_typed (TsDiceDialog *self)
{
  TsSettlement *settlement = try_faces (self);

  g_clear_pointer (&settlement, ts_settlement_unref);
}

static void
on_done (TsDiceDialog *self)
{
  g_autoptr (TsSettlement) settlement = try_faces (self);

  if (!settlement)
    return;

  g_signal_emit_by_name (self, "done", settlement);
  gtk_window_close (GTK_WINDOW (self));
}

TsDiceDialog *
ts_dice_dialog_present (GtkWindow *parent, TsWorkspace *workspace)
{
  TsDiceDialog *self = g_object_new (TS_TYPE_DICE_DIALOG, "transient-for", parent, NULL);
  const TsSettlement *settlement = ts_workspace_get (workspace);
  g_autoptr (GArray) faces = ts_settlement_list_rolls (settlement);
  g_autoptr (GString) text = g_string_new (NULL);
  g_autofree char *advice = g_strdup_printf (
      ngettext ("Make %u roll of a d%u, and type what it shows, without any bonus.",
                "Make %u rolls of a d%u, and type what each shows, without any bonus.", faces->len),
      faces->len, ts_table_set_get_die (settlement->tables, settlement->size).faces);

  for (guint i = 0; i < faces->len; i++)
    g_string_append_printf (text, "%s%u", i > 0 ? " " : "", g_array_index (faces, guint, i));

  self->workspace = g_object_ref (workspace);
  gtk_label_set_text (self->advice, advice);
  gtk_editable_set_text (self->faces, text->str);
  on_typed (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->faces));
  gtk_window_present (GTK_WINDOW (self));
  return self;
}

TS_DEFINE_FINALIZE (TsDiceDialog, ts_dice_dialog, workspace, g_object_unref)

static void
ts_dice_dialog_class_init (TsDiceDialogClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ts_dice_dialog_finalize;
  ts_signal_new (klass, "done", 1, G_TYPE_POINTER);
  TS_TEMPLATE_SET (klass, "builder/dice-dialog.ui");
  TS_TEMPLATE_CHILDREN (klass, TsDiceDialog, done, advice, faces, status);
  TS_TEMPLATE_CALLBACKS (klass, on_typed, on_done);
}
