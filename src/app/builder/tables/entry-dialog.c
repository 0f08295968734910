#include "app/builder/tables/entry-dialog.h"

#include <glib/gi18n.h>

#include "app/widgets/access.h"
#include "app/widgets/actions.h"
#include "app/widgets/template.h"
#include "settlement/place.h"

struct _TsEntryDialog
{
  AdwWindow parent_instance;

  TsLexicon *lexicon;

  GtkEntry *text;
  GtkSpinButton *faces;
  GtkDropDown *site; /* the guess, and then each TsSite */
  GtkStringList *sites;
  GtkLabel *guess;
};

G_DEFINE_FINAL_TYPE (TsEntryDialog, ts_entry_dialog, ADW_TYPE_WINDOW)

static char *
dup_text (TsEntryDialog *self)
{
  return ts_entry_clean (gtk_editable_get_text (GTK_EDITABLE (self->text)));
}

static void
on_text_changed (TsEntryDialog *self)
{
  g_autofree char *text = dup_text (self);
  g_autofree char *guess =
      g_strdup_printf (_ ("Where it stands on the map. The guess for this text is “%s”."),
                       ts_site_get_label (ts_site_guess (self->lexicon, text)));

  gtk_label_set_text (self->guess, guess);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "entry.done", *text != '\0');
}

static void
on_done (TsEntryDialog *self, const char *action, GVariant *parameter)
{
  g_autofree char *text = dup_text (self);
  guint site = gtk_drop_down_get_selected (self->site);
  TsEntry entry = { text, 1, site > 0, MAX (site, 1) - 1 };

  gtk_spin_button_update (self->faces);
  entry.faces = gtk_spin_button_get_value_as_int (self->faces);
  g_signal_emit_by_name (self, "done", &entry);
  gtk_window_close (GTK_WINDOW (self));
}

TsEntryDialog *
ts_entry_dialog_present (GtkWindow *parent, const TsEntry *entry, guint max_faces,
                         TsLexicon *lexicon)
{
  TsEntryDialog *self = g_object_new (TS_TYPE_ENTRY_DIALOG, "transient-for", parent, "title",
                                      entry ? _ ("Edit Entry") : _ ("New Entry"), NULL);

  self->lexicon = ts_lexicon_ref (lexicon);
  gtk_drop_down_set_selected (self->site, entry && entry->has_site ? entry->site + 1 : 0);
  gtk_editable_set_text (GTK_EDITABLE (self->text), entry ? entry->text : "");
  gtk_spin_button_set_range (self->faces, 1, max_faces);
  gtk_spin_button_set_value (self->faces, entry ? entry->faces : 1);
  on_text_changed (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->text));
  gtk_window_present (GTK_WINDOW (self));
  return self;
}

TS_DEFINE_FINALIZE (TsEntryDialog, ts_entry_dialog, lexicon, ts_lexicon_unref)

static void
ts_entry_dialog_class_init (TsEntryDialogClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ts_entry_dialog_finalize;
  ts_signal_new (klass, "done", 1, G_TYPE_POINTER);
  ts_action_install (klass, "entry.done", NULL, on_done);
  TS_TEMPLATE_SET (klass, "builder/tables/entry-dialog.ui");
  TS_TEMPLATE_CHILDREN (klass, TsEntryDialog, text, faces, site, sites, guess);
  TS_TEMPLATE_CALLBACKS (klass, on_text_changed);
}

static void
ts_entry_dialog_init (TsEntryDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ts_access_name_drop_down (self->site);
  gtk_text_set_activates_default (GTK_TEXT (gtk_editable_get_delegate (GTK_EDITABLE (self->faces))),
                                  TRUE);
  gtk_entry_set_max_length (self->text, TS_MAX_ENTRY_CHARS);
  gtk_string_list_append (self->sites, _ ("Guess From the Text"));
  for (TsSite site = 0; site < TS_N_SITES; site++)
    gtk_string_list_append (self->sites, ts_site_get_label (site));
}
