#include "app/files/file-banner.h"

#include <glib/gi18n.h>

#include "app/widgets/actions.h"
#include "app/widgets/banner.h"
#include "app/widgets/toasts.h"
#include "base/words.h"
#include "document/document.h"
#include "document/draft-list.h"

#define MAX_SHOWN_NAME 32

struct _TsFileBanner
{
  AdwBin parent_instance;

  TsBanner *banner;
  GActionMap *window;
  AdwToastOverlay *toasts;
  gboolean offers_all;
  TsDocument *document;
  GFile *discarded;
};

G_DEFINE_FINAL_TYPE (TsFileBanner, ts_file_banner, ADW_TYPE_BIN)

enum
{
  PROP_DOCUMENT = 1,
  PROP_OFFERS_ALL,
};

/* One of the document's own file comes before any other. */
static const TsDraft *
find_draft (TsFileBanner *self)
{
  const TsDraft *other = NULL;

  for (guint i = 0; self->document && i < ts_draft_list_get ()->len; i++)
    {
      const TsDraft *draft = ts_draft_list_get ()->pdata[i];
      GFile *file = ts_document_get_file (self->document);

      if (!ts_draft_is_of_kind (draft->place, TS_DOCUMENT_GET_CLASS (self->document)->kind))
        continue;
      if (file && draft->file && g_file_equal (draft->file, file))
        return draft;
      if (!other && self->offers_all)
        other = draft;
    }
  return other;
}

static void
show_refusal (TsFileBanner *self, const TsProblem *first)
{
  gboolean has_details = g_action_map_lookup_action (self->window, "show-refusals") != NULL;
  g_autofree char *text =
      first && first->position.line > 0
          ? g_strdup_printf (
                _ ("The file now has a problem on line %u. This is the last good version."),
                first->position.line)
          : g_strdup (_ ("The file can no longer be opened. This is the last good version."));

  ts_banner_show (self->banner, text, has_details ? _ ("_Details") : _ ("Save"),
                  has_details ? "win.show-refusals" : "win.save");
}

static void
update (TsFileBanner *self)
{
  TsDocumentState state =
      self->document ? ts_document_get_state (self->document) : TS_DOCUMENT_FINE;
  const TsDraft *draft = find_draft (self);
  g_autofree char *name = ts_words_shorten (draft ? draft->name : "", MAX_SHOWN_NAME);
  g_autofree char *offer = g_strdup_printf (_ ("“%s” has changes that were never saved."), name);

  if (!self->window)
    return;

  if (state == TS_DOCUMENT_REPLACED)
    ts_banner_show (
        self->banner,
        _ ("Another program has changed the file, and some of what you saved is no longer in it."),
        _ ("_Choose…"), "win.resolve");
  else if (state == TS_DOCUMENT_CONFLICT)
    ts_banner_show (self->banner, _ ("The file has changed since you began your unsaved changes."),
                    _ ("_Choose…"), "win.resolve");
  else if (state == TS_DOCUMENT_UNREADABLE)
    show_refusal (self, ts_problems_first_error (ts_document_get_refusals (self->document)));
  else if (state == TS_DOCUMENT_UNDRAFTED)
    ts_banner_show (self->banner,
                    _ ("No copy of your changes can be kept in case of a crash. Save them now."),
                    _ ("Save"), "win.save");
  else if (draft)
    {
      ts_banner_show (self->banner, offer, _ ("Restore"), "win.restore");
      ts_banner_add_button (self->banner, _ ("Discard"), "win.discard-found-draft");
    }
  else
    ts_banner_hide (self->banner);
  ts_action_enable (self->window, "restore", draft != NULL);
  ts_action_enable (self->window, "discard-found-draft", draft != NULL);
}

static void
on_restore (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_signal_emit_by_name (self, "restore", find_draft (self)->place, find_draft (self)->file);
}

static void
on_discard (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  TsFileBanner *self = data;

  g_set_object (&self->discarded, find_draft (self)->place);
  ts_draft_list_set_discarded (self->discarded, TRUE);
  ts_toasts_show (self->toasts, _ ("Unsaved work discarded"), "win.keep-found-draft");
}

static void
on_keep (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  g_autoptr (GFile) draft = g_steal_pointer (&TS_FILE_BANNER (data)->discarded);

  if (draft)
    ts_draft_list_set_discarded (draft, FALSE);
}

void
ts_file_banner_add_actions (TsFileBanner *self, GActionMap *window, AdwToastOverlay *toasts)
{
  static const GActionEntry actions[] = { { "restore", on_restore },
                                          { "discard-found-draft", on_discard },
                                          { "keep-found-draft", on_keep } };

  self->window = window;
  self->toasts = toasts;
  g_action_map_add_action_entries (window, actions, G_N_ELEMENTS (actions), self);
  ts_signal_connect (ts_draft_list_get_default (), "changed", update, self);
  ts_draft_list_refresh ();
  update (self);
}

static void
set_document (TsFileBanner *self, TsDocument *document)
{
  if (self->document)
    g_signal_handlers_disconnect_by_data (self->document, self);
  g_set_object (&self->document, document);
  if (document)
    g_signal_connect_swapped (document, "notify::state", G_CALLBACK (update), self);
  update (self);
}

static void
ts_file_banner_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_DOCUMENT)
    set_document (TS_FILE_BANNER (object), g_value_get_object (value));
  else
    TS_FILE_BANNER (object)->offers_all = g_value_get_boolean (value);
}

static void
ts_file_banner_dispose (GObject *object)
{
  TsFileBanner *self = TS_FILE_BANNER (object);

  self->window = NULL;
  set_document (self, NULL);
  g_clear_object (&self->discarded);
  G_OBJECT_CLASS (ts_file_banner_parent_class)->dispose (object);
}

static void
ts_file_banner_class_init (TsFileBannerClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->set_property = ts_file_banner_set_property;
  object_class->dispose = ts_file_banner_dispose;
  ts_property_install (klass, PROP_DOCUMENT, object, "document", TS_TYPE_DOCUMENT,
                       G_PARAM_WRITABLE);
  ts_property_install (klass, PROP_OFFERS_ALL, boolean, "offers-all", FALSE, G_PARAM_WRITABLE);
  ts_signal_new (klass, "restore", 2, G_TYPE_FILE, G_TYPE_FILE);
}

static void
ts_file_banner_init (TsFileBanner *self)
{
  self->banner = g_object_new (TS_TYPE_BANNER, NULL);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->banner));
}
