#include "app/files/save-actions.h"

#include <glib/gi18n.h>

#include "app/files/chooser.h"
#include "app/widgets/actions.h"
#include "app/widgets/ask.h"
#include "base/error.h"
#include "base/file.h"
#include "base/words.h"

struct _TsSaveActions
{
  GObject parent_instance;

  GtkWindow *window;
  TsDocument *document;
  gboolean closes_after_saving;
  guint n_looking; /* at their files, before closing */
};

TS_DEFINE_PLAIN_TYPE (TsSaveActions, ts_save_actions, G_TYPE_OBJECT)

enum
{
  PROP_DOCUMENT = 1,
  PROP_ENABLED,
};

static const struct
{
  const char *chooser_title, *failure, *conflict;
} words[] = {
  [TS_FORMAT_STORY] = { N_ ("Save Story"), N_ ("The Story Was Not Saved"),
                        N_ ("This story’s file has changed since you began your changes. Reload takes that version, and Undo brings yours back. Overwrite replaces it with yours. Save As keeps both.") },
  [TS_FORMAT_SETTLEMENT] = { N_ ("Save Settlement"), N_ ("The Settlement Was Not Saved"),
                             N_ ("This settlement’s file has changed since you began your changes. Reload takes that version, and Undo brings yours back. Overwrite replaces it with yours. Save As keeps both.") },
};

static TsFormatKind
get_kind (TsSaveActions *self)
{
  return TS_DOCUMENT_GET_CLASS (self->document)->kind;
}

static void save (TsSaveActions *self, GFile *file);

static void
on_file_chosen (gpointer self, GFile *file)
{
  gboolean is_handled = FALSE;

  g_signal_emit_by_name (self, "chosen", file, &is_handled);
  if (!is_handled)
    save (self, file);
}

static void
save_as (TsSaveActions *self)
{
  const TsFormat *format = ts_format_get_default (get_kind (self));
  g_autofree char *ending = g_strconcat (".", format->suffixes[0], NULL);
  g_autofree char *name = ts_document_needs_file (self->document)
                              ? ts_chooser_suggest_name (self->document, ending)
                              : ts_file_get_name (ts_document_get_file (self->document));

  ts_chooser_save (self->window, _ (words[get_kind (self)].chooser_title), format, self->document,
                   name, on_file_chosen, self);
}

static void
on_answered (gpointer data, const char *answer)
{
  TsSaveActions *self = data;

  if (g_str_equal (answer, "save-as") || ts_document_needs_file (self->document))
    save_as (self);
  else if (g_str_equal (answer, "reload"))
    ts_document_reload (self->document);
  else
    save (self, ts_document_get_file (self->document));
}

/* Without a failure, it is about a conflict. */
static void
ask_what_to_do (TsSaveActions *self, const char *failure)
{
  const TsAnswer answers[] = {
    { "reload", _ ("_Reload"), ADW_RESPONSE_DEFAULT },
    { "overwrite", _ ("_Overwrite"), ADW_RESPONSE_DESTRUCTIVE },
    { "save-as", _ ("Save _As…"), ADW_RESPONSE_SUGGESTED },
    { NULL },
  };

  if (failure)
    ts_ask (self->window, _ (words[get_kind (self)].failure), failure, answers + 2, on_answered,
            self);
  else
    ts_ask (self->window, _ ("The File Has Changed"), _ (words[get_kind (self)].conflict), answers,
            on_answered, self);
}

/* The builder may have gone on to another town by now, and the answers are for this one. */
static void
on_saved (gpointer data, TsDocument *document, const GError *error)
{
  TsSaveActions *self = data;

  if (error)
    g_signal_emit_by_name (self, "asking", document);
  if (document != self->document || !gtk_widget_get_visible (GTK_WIDGET (self->window)))
    return;

  if (error)
    ask_what_to_do (self,
                    g_error_matches (error, TS_ERROR, TS_ERROR_CHANGED) ? NULL : error->message);
  else if (self->closes_after_saving)
    gtk_window_close (self->window);
  else
    g_signal_emit_by_name (self, "saved");
}

/* With NULL, to the document's own file. */
static void
save (TsSaveActions *self, GFile *file)
{
  if (!ts_document_settle (self->document))
    return;

  if (!file && ts_document_needs_file (self->document))
    save_as (self);
  else
    ts_document_save (self->document, file, on_saved, self);
}

static void
on_save (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  TsSaveActions *self = data;

  self->closes_after_saving = FALSE;
  if (ts_action_is (action, "save"))
    save (self, NULL);
  else if (ts_action_is (action, "resolve"))
    ask_what_to_do (self, NULL);
  else if (ts_document_settle (self->document))
    save_as (self);
}

static const GActionEntry actions[] = { { "save", on_save },
                                        { "save-as", on_save },
                                        { "resolve", on_save } };

/* Closing */

static void
on_close_answered (gpointer data, const char *answer)
{
  TsSaveActions *self = data;

  self->closes_after_saving = g_str_equal (answer, "save");
  if (self->closes_after_saving)
    {
      save (self, NULL);
      return;
    }
  ts_document_discard (self->document);
  gtk_window_close (self->window);
}

static void
ask_to_close (TsSaveActions *self, TsDocument *document)
{
  const TsAnswer answers[] = { { "discard", _ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE },
                               { "save", _ ("_Save"), ADW_RESPONSE_SUGGESTED },
                               { NULL } };
  g_autofree char *title = ts_words_shorten (ts_document_get_version (document)->title, 60);
  g_autofree char *body = g_strdup_printf (
      _ ("“%s” has changes that are not saved. If you discard them, they are gone for good."),
      title);

  g_signal_emit_by_name (self, "asking", document);
  ts_ask (self->window, _ ("Save Changes?"), body, answers, on_close_answered, self);
}

static void
on_looked (gpointer data, TsDocument *document, const GError *error)
{
  g_autoptr (TsSaveActions) self = g_object_ref (data);

  if (self->n_looking == 1)
    gtk_window_close (self->window);
  self->n_looking--;
}

/* A second request does not wait for a disk that has not answered the first. */
gboolean
ts_save_actions_may_close (TsSaveActions *self, TsDocument *const *documents, guint n)
{
  gboolean may_look = self->n_looking == 0;

  for (guint i = 0; i < n && may_look; i++)
    if (ts_document_needs_look (documents[i]))
      {
        self->n_looking++;
        ts_document_look (documents[i], on_looked, self);
      }
  if (may_look && self->n_looking > 0)
    return FALSE;

  for (guint i = 0; i < n; i++)
    {
      ts_document_settle (documents[i]);
      if (ts_document_is_modified (documents[i]))
        {
          ask_to_close (self, documents[i]);
          return FALSE;
        }
    }
  return TRUE;
}

/* The object */

TsSaveActions *
ts_save_actions_new (GtkWindow *window)
{
  TsSaveActions *self = g_object_new (TS_TYPE_SAVE_ACTIONS, NULL);

  self->window = window;
  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), self);
  g_object_set_data_full (G_OBJECT (window), "ts-save-actions", self, g_object_unref);
  return self;
}

static void
ts_save_actions_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  TsSaveActions *self = TS_SAVE_ACTIONS (object);

  if (id == PROP_DOCUMENT)
    g_set_object (&self->document, g_value_get_object (value));
  for (gsize i = 0; id == PROP_ENABLED && i < G_N_ELEMENTS (actions); i++)
    ts_action_enable (self->window, actions[i].name, g_value_get_boolean (value));
}

TS_DEFINE_FINALIZE (TsSaveActions, ts_save_actions, document, g_object_unref)

static void
ts_save_actions_class_init (TsSaveActionsClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->set_property = ts_save_actions_set_property;
  object_class->finalize = ts_save_actions_finalize;
  ts_property_install (klass, PROP_DOCUMENT, object, "document", TS_TYPE_DOCUMENT,
                       G_PARAM_WRITABLE);
  ts_property_install (klass, PROP_ENABLED, boolean, "enabled", TRUE, G_PARAM_WRITABLE);
  g_signal_new ("chosen", TS_TYPE_SAVE_ACTIONS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_BOOLEAN, 1, G_TYPE_FILE);
  ts_signal_new (klass, "saved", 0);
  ts_signal_new (klass, "asking", 1, TS_TYPE_DOCUMENT);
}
