/* The reader's commands for going into, and working in, edit mode. */
#include "app/reader/reader-parts.h"

#include <glib/gi18n.h>

#include "app/compat.h"
#include "document/work.h"
#include "formats/story/asset.h"
#include "story/edit/slips.h"

/* On the window: the member that its file chooser, which is modal, is open for. */
#define CHOOSING "ts-choosing"

static gboolean
settle (TsReaderParts *self)
{
  return ts_document_settle (TS_DOCUMENT (ts_reader_get_document (self)));
}

static void
on_edit (GSimpleAction *action, GVariant *parameter, TsReaderParts *self)
{
  if (ts_reader_pages_get_page (self->pages) != TS_PAGE_EDIT)
    ts_reader_pages_edit (self->pages, NULL);
  else if (settle (self))
    ts_reader_pages_show (self->pages, TS_PAGE_PLAY);
}

static void
on_edit_passage (GSimpleAction *action, GVariant *id, TsReaderParts *self)
{
  ts_reader_pages_edit (self->pages, g_variant_get_string (id, NULL));
}

static void
on_edit_story_part (GSimpleAction *action, GVariant *parameter, TsReaderParts *self)
{
  TsStoryPart part;

  g_variant_get (parameter, "(&su)", &part.key, &part.index);
  if (ts_reader_pages_get_page (self->pages) != TS_PAGE_EDIT)
    ts_reader_pages_edit (self->pages, NULL);
  g_signal_emit_by_name (ts_reader_pages_get_editor_state (self->pages), "reveal", &part);
}

static void
on_undo (GSimpleAction *action, GVariant *parameter, TsReaderParts *self)
{
  if (settle (self))
    ts_story_document_undo (ts_reader_get_document (self), ts_action_is (action, "redo"));
}

static void
on_play_from_here (GSimpleAction *action, GVariant *parameter, TsReaderParts *self)
{
  if (settle (self))
    ts_reader_pages_play_from_here (self->pages);
}

/* A member that names a file. */
typedef struct
{
  const char *key;
  TsAssetKind kind;
  gboolean is_of_story;
  const char *title;
} FileMember;

static const FileMember file_members[] = {
  { "image", TS_ASSET_PICTURE, FALSE, N_ ("Choose a Picture") },
  { "sound", TS_ASSET_SOUND, FALSE, N_ ("Choose a Sound") },
  { "music", TS_ASSET_SOUND, FALSE, N_ ("Choose Music") },
  { "cover", TS_ASSET_PICTURE, TRUE, N_ ("Choose a Picture") },
  { "typeface", TS_ASSET_FONT, TRUE, N_ ("Choose a Font File") },
};

typedef struct
{
  const FileMember *member;
  GFile *story, *chosen;
  char *node, *path;
} Bringing;

static void
bringing_free (Bringing *job)
{
  g_object_unref (job->story);
  g_object_unref (job->chosen);
  g_free (job->node);
  g_free (job->path);
  g_free (job);
}

static void
bring_file (Bringing *job, GError **error)
{
  job->path = ts_asset_bring (job->story, job->member->kind, job->chosen, error);
}

static void
on_file_brought (gpointer state, Bringing *job, const GError *error)
{
  g_auto (TsEdit) edit = { 0 };

  if (error)
    ts_editor_state_notice (state, error->message);
  if (error || !ts_editor_state_get_document (state))
    return;

  edit = ts_editor_state_begin (state);
  if (!job->node || ts_story_find (edit.story, job->node) != TS_NO_NODE)
    ts_edit_write (&edit, &(TsAddress){ job->node, TS_NO_OPTION, job->member->key }, job->path);
  ts_editor_state_commit_aloud (state, &edit, NULL, NULL);
}

static void
on_file_chosen (TsReaderParts *self, GFile *chosen)
{
  static const TsWork bringing = { TS_WORK_FUNCS (bring_file, on_file_brought, bringing_free),
                                   TRUE };
  const FileMember *member = g_object_get_data (self->window, CHOOSING);
  TsEditorState *state = ts_reader_pages_get_editor_state (self->pages);
  GFile *story = ts_story_document_get (ts_reader_get_document (self))->file;

  if (state)
    ts_work_start (&bringing,
                   TS_NEW (Bringing, member, g_object_ref (story), g_object_ref (chosen),
                           member->is_of_story ? NULL : g_strdup (ts_editor_state_get_id (state))),
                   state);
}

static GtkFileFilter *
new_filter (TsAssetKind kind)
{
  static const char *const names[] = { [TS_ASSET_PICTURE] = N_ ("Pictures"),
                                       [TS_ASSET_SOUND] = N_ ("Sounds"),
                                       [TS_ASSET_FONT] = N_ ("Fonts") };
  GtkFileFilter *filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, _ (names[kind]));
  if (kind == TS_ASSET_PICTURE)
    gtk_file_filter_add_pixbuf_formats (filter);
  else
    for (const char *const *type = ts_asset_list_media_types (kind); *type; type++)
      gtk_file_filter_add_mime_type (filter, *type);
  return filter;
}

static void
choose_for (TsReaderParts *self, const FileMember *member)
{
  g_autoptr (GtkFileFilter) filter = new_filter (member->kind);

  g_object_set_data (self->window, CHOOSING, (gpointer) member);
  if (ts_document_needs_file (TS_DOCUMENT (ts_reader_get_document (self))))
    ts_toasts_show (self->toasts, _ ("Save the story first: its files go beside it"), NULL);
  else
    ts_compat_choose (self->window, &(TsChooser){ TS_CHOOSE_FILE, _ (member->title), filter },
                      (TsChosenFunc) on_file_chosen, self);
}

static void
on_choose_file (GSimpleAction *action, GVariant *key, TsReaderParts *self)
{
  for (gsize i = 0; i < G_N_ELEMENTS (file_members); i++)
    if (g_str_equal (file_members[i].key, g_variant_get_string (key, NULL)))
      choose_for (self, &file_members[i]);
}

static void
update (TsReaderParts *self)
{
  TsPage page = ts_reader_pages_get_page (self->pages);
  gboolean editing = page == TS_PAGE_EDIT;

  ts_action_enable (self->window, "edit", page >= TS_PAGE_PLAY);
  ts_action_enable (self->window, "edit-passage", page >= TS_PAGE_PLAY);
  ts_action_enable (self->window, "edit-story-part", page >= TS_PAGE_PLAY);
  ts_action_enable (self->window, "undo",
                    editing && ts_story_document_can_undo (ts_reader_get_document (self), FALSE));
  ts_action_enable (self->window, "redo",
                    editing && ts_story_document_can_undo (ts_reader_get_document (self), TRUE));
  ts_action_enable (self->window, "play-from-here", editing);
  ts_action_enable (self->window, "choose-file", editing);
}

void
ts_edit_actions_add (TsReaderParts *self)
{
  static const GActionEntry actions[] = {
    { "edit", TS_ACTION (on_edit) },
    { "edit-passage", TS_ACTION (on_edit_passage), "s" },
    { "edit-story-part", TS_ACTION (on_edit_story_part), "(su)" },
    { "undo", TS_ACTION (on_undo) },
    { "redo", TS_ACTION (on_undo) },
    { "play-from-here", TS_ACTION (on_play_from_here) },
    { "choose-file", TS_ACTION (on_choose_file), "s" },
  };

  g_action_map_add_action_entries (self->window, actions, G_N_ELEMENTS (actions), self);
  g_signal_connect_swapped (self->pages, "changed", G_CALLBACK (update), self);
  update (self);
}
