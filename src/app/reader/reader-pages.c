#include "app/reader/reader-pages.h"

#include <glib/gi18n.h>

#include "app/editor/editor-page.h"
#include "app/reader/play-page.h"
#include "app/reader/refusal-page.h"
#include "app/widgets/access.h"
#include "app/widgets/template.h"
#include "app/widgets/toasts.h"
#include "document/story/asking.h"

struct _TsReaderPages
{
  AdwBin parent_instance;

  GtkStack *stack;
  GtkSpinner *spinner;
  gpointer pages[TS_PAGE_EDIT + 1]; /* the last three are made when they are first needed */
  TsPage page;
  gboolean was_editing; /* when the story was last on show */

  GSettings *settings;
  TsStoryDocument *document;
  GSignalGroup *document_signals, *progress_signals;
  char *play_from;
  TsAsking *asking; /* for the way there */
};

G_DEFINE_FINAL_TYPE (TsReaderPages, ts_reader_pages, ADW_TYPE_BIN)

enum
{
  PROP_DOCUMENT = 1,
  PROP_SHOWN_DOCUMENT,
  PROP_PLAYING,
  PROP_EDITING,
  PROP_HAS_STORY,
  PROP_ALLOWS_BACK,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

TsStoryDocument *
ts_reader_pages_get_document (TsReaderPages *self)
{
  return self->document;
}

TsPage
ts_reader_pages_get_page (TsReaderPages *self)
{
  return self->page;
}

TsEditorState *
ts_reader_pages_get_editor_state (TsReaderPages *self)
{
  return self->pages[TS_PAGE_EDIT] ? ts_editor_page_get_state (self->pages[TS_PAGE_EDIT]) : NULL;
}

static void
emit_changed (TsReaderPages *self)
{
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_ALLOWS_BACK]);
  g_signal_emit_by_name (self, "changed");
}

static void
apply_settings (TsReaderPages *self)
{
  if (self->pages[TS_PAGE_PLAY])
    ts_play_page_apply_settings (self->pages[TS_PAGE_PLAY], self->settings);
}

static void
stop_finding_way (TsReaderPages *self)
{
  g_clear_pointer (&self->play_from, g_free);
  g_clear_pointer (&self->asking, ts_asking_free);
}

void
ts_reader_pages_show (TsReaderPages *self, TsPage page)
{
  g_return_if_fail (self->pages[page]);

  if (page == TS_PAGE_START)
    ts_start_page_refresh (self->pages[page]);
  if (page == TS_PAGE_PLAY)
    ts_story_document_sync_play (self->document);
  if (page >= TS_PAGE_PLAY)
    self->was_editing = page == TS_PAGE_EDIT;

  self->page = page;
  stop_finding_way (self);
  ts_toasts_dismiss (self);
  gtk_stack_set_visible_child (self->stack, self->pages[page]);
  gtk_spinner_set_spinning (self->spinner, page == TS_PAGE_OPENING);
  apply_settings (self);
  for (guint id = 1; id < N_PROPS; id++)
    g_object_notify_by_pspec (G_OBJECT (self), properties[id]);
  emit_changed (self);
  gtk_widget_grab_focus (self->pages[page]);
}

static gpointer
get_page (TsReaderPages *self, TsPage page, GType type)
{
  if (!self->pages[page])
    gtk_stack_add_child (self->stack, self->pages[page] = g_object_new (type, NULL));
  return self->pages[page];
}

void
ts_reader_pages_show_refusals (TsReaderPages *self, TsProblems *refusals)
{
  ts_refusal_page_show (get_page (self, TS_PAGE_REFUSAL, TS_TYPE_REFUSAL_PAGE), refusals,
                        self->document != NULL);
  ts_reader_pages_show (self, TS_PAGE_REFUSAL);
}

void
ts_reader_pages_resume (TsReaderPages *self)
{
  ts_reader_pages_show (self, !self->document     ? TS_PAGE_START
                              : self->was_editing ? TS_PAGE_EDIT
                                                  : TS_PAGE_PLAY);
}

static void
on_notice (TsReaderPages *self, const char *text, gboolean can_undo)
{
  ts_toasts_show (self, text, can_undo ? "win.undo" : NULL);
}

/* The button would now take back something other than what its toast tells of. */
static void
withdraw_undo (TsReaderPages *self)
{
  AdwToast *toast = ts_toasts_get (self);

  if (toast && g_strcmp0 (adw_toast_get_action_name (toast), "win.undo") == 0)
    adw_toast_set_button_label (toast, NULL);
}

void
ts_reader_pages_edit (TsReaderPages *self, const char *id)
{
  TsPlay *play = ts_progress_get_play (ts_story_document_get_progress (self->document));
  g_autofree char *wanted = g_strdup (id ? id : ts_play_get_node (play)->id);

  if (!self->pages[TS_PAGE_EDIT])
    {
      gtk_stack_add_child (self->stack,
                           self->pages[TS_PAGE_EDIT] = ts_editor_page_new (self->document));
      ts_signal_connect (ts_reader_pages_get_editor_state (self), "notice", on_notice, self);
      ts_signal_connect (self->document, "edited", withdraw_undo, self);
    }
  ts_play_page_note_author (self->pages[TS_PAGE_PLAY]);
  ts_reader_pages_show (self, TS_PAGE_EDIT);
  ts_editor_page_open (self->pages[TS_PAGE_EDIT], wanted);
}

void
ts_reader_pages_show_odds (TsReaderPages *self, gboolean toggles)
{
  ts_editor_page_show_odds (self->pages[TS_PAGE_EDIT], toggles);
}

void
ts_reader_pages_play_route (TsReaderPages *self, const TsRoute *route, gboolean is_detour)
{
  ts_reader_pages_show (self, TS_PAGE_PLAY);
  if (!ts_progress_show_route (ts_story_document_get_progress (self->document), route, is_detour))
    ts_toasts_show (self, _ ("The story is still being checked"), NULL);
}

static void
arrive (TsReaderPages *self, TsReach reach, const TsRoute *route)
{
  stop_finding_way (self);
  if (route)
    ts_reader_pages_play_route (self, route, FALSE);
  else
    ts_toasts_show (self,
                    reach == TS_REACH_NO ? _ ("No play reaches this passage yet")
                                         : _ ("No way to this passage was found"),
                    NULL);
}

static void
on_way_sought (gpointer self, const TsFound *found, const GError *error)
{
  if (found)
    arrive (self, found->reach, found->route);
  else
    arrive (self, TS_REACH_UNKNOWN, NULL);
}

/* Where the report has no answer, its later versions race a search for this one passage. */
static void
try_play_from (TsReaderPages *self)
{
  const TsReport *report = ts_story_document_get_report (self->document);
  TsStoryFile *file = ts_story_document_get (self->document);
  guint node = self->play_from ? ts_story_find (file->story, self->play_from) : TS_NO_NODE;
  g_autoptr (TsRoute) route = NULL;

  if (node == TS_NO_NODE || (self->asking && ts_asking_get_story (self->asking) != file->story))
    {
      if (self->play_from)
        ts_toasts_dismiss (self);
      stop_finding_way (self);
      return;
    }
  if (!report || ts_report_get_story (report) != file->story)
    return;

  route = ts_report_dup_route (report, node);
  if (route || ts_report_get_reach (report, node) == TS_REACH_NO)
    arrive (self, ts_report_get_reach (report, node), route);
  else if (!self->asking)
    self->asking =
        ts_asking_start (file, &(TsQuestion){ self->play_from, "true" }, on_way_sought, self);
}

void
ts_reader_pages_play_from_here (TsReaderPages *self)
{
  stop_finding_way (self);
  self->play_from = g_strdup (ts_editor_state_get_id (ts_reader_pages_get_editor_state (self)));
  try_play_from (self);
  if (self->play_from)
    adw_toast_set_timeout (ts_toasts_show (self, _ ("Finding the way here…"), NULL), 0);
}

static void
close_document (TsReaderPages *self)
{
  if (self->pages[TS_PAGE_EDIT])
    gtk_stack_remove (self->stack, g_steal_pointer (&self->pages[TS_PAGE_EDIT]));
  stop_finding_way (self);
  g_clear_object (&self->document);
}

void
ts_reader_pages_set_document (TsReaderPages *self, TsStoryDocument *document)
{
  g_return_if_fail (TS_IS_STORY_DOCUMENT (document) && document != self->document);

  close_document (self);
  self->document = g_object_ref (document);
  g_signal_group_set_target (self->document_signals, document);
  g_signal_group_set_target (self->progress_signals, ts_story_document_get_progress (document));
  ts_play_page_set_document (get_page (self, TS_PAGE_PLAY, TS_TYPE_PLAY_PAGE), document);
  ts_reader_pages_show (self, TS_PAGE_PLAY);
}

void
ts_reader_pages_attach (TsReaderPages *self, GActionMap *window, GSettings *settings)
{
  self->settings = g_object_ref (settings);
  ts_signal_connect (settings, "changed", apply_settings, self);
  ts_start_page_add_actions (self->pages[TS_PAGE_START], window);
}

static gboolean
ts_reader_pages_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (gtk_stack_get_visible_child (TS_READER_PAGES (widget)->stack));
}

static void
ts_reader_pages_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  TsReaderPages *self = TS_READER_PAGES (object);

  if (id == PROP_DOCUMENT || id == PROP_SHOWN_DOCUMENT)
    g_value_set_object (value,
                        id == PROP_DOCUMENT || self->page >= TS_PAGE_PLAY ? self->document : NULL);
  else if (id == PROP_ALLOWS_BACK)
    g_value_set_boolean (
        value, self->page == TS_PAGE_PLAY &&
                   ts_progress_allows_back (ts_story_document_get_progress (self->document)));
  else if (id == PROP_HAS_STORY)
    g_value_set_boolean (value, self->page >= TS_PAGE_PLAY);
  else
    g_value_set_boolean (value, self->page == (id == PROP_PLAYING ? TS_PAGE_PLAY : TS_PAGE_EDIT));
}

static void
ts_reader_pages_dispose (GObject *object)
{
  TsReaderPages *self = TS_READER_PAGES (object);

  g_clear_object (&self->document_signals);
  g_clear_object (&self->progress_signals);
  close_document (self);
  g_clear_object (&self->settings);
  G_OBJECT_CLASS (ts_reader_pages_parent_class)->dispose (object);
}

static void
ts_reader_pages_class_init (TsReaderPagesClass *klass)
{
  static const char *const ids[] = { [TS_PAGE_START] = "start_page", "blank_page", "opening_page" };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->get_property = ts_reader_pages_get_property;
  G_OBJECT_CLASS (klass)->dispose = ts_reader_pages_dispose;
  widget_class->grab_focus = ts_reader_pages_grab_focus;
  ts_access_tab_through_children (klass);
  properties[PROP_DOCUMENT] =
      g_param_spec_object ("document", NULL, NULL, TS_TYPE_DOCUMENT, G_PARAM_READABLE);
  properties[PROP_SHOWN_DOCUMENT] =
      g_param_spec_object ("shown-document", NULL, NULL, TS_TYPE_DOCUMENT, G_PARAM_READABLE);
  properties[PROP_PLAYING] = g_param_spec_boolean ("playing", NULL, NULL, FALSE, G_PARAM_READABLE);
  properties[PROP_EDITING] = g_param_spec_boolean ("editing", NULL, NULL, FALSE, G_PARAM_READABLE);
  properties[PROP_HAS_STORY] =
      g_param_spec_boolean ("has-story", NULL, NULL, FALSE, G_PARAM_READABLE);
  properties[PROP_ALLOWS_BACK] =
      g_param_spec_boolean ("allows-back", NULL, NULL, FALSE, G_PARAM_READABLE);
  g_object_class_install_properties (G_OBJECT_CLASS (klass), N_PROPS, properties);
  ts_signal_new (klass, "changed", 0);

  /* A signal group finds no signals on a class that has not been made yet. */
  g_type_class_unref (g_type_class_ref (TS_TYPE_STORY_DOCUMENT));
  g_type_class_unref (g_type_class_ref (TS_TYPE_PROGRESS));
  TS_TEMPLATE_USES (TS_TYPE_START_PAGE);
  TS_TEMPLATE_SET (klass, "reader/reader-pages.ui");
  TS_TEMPLATE_CHILDREN (klass, TsReaderPages, stack, spinner);
  for (gsize i = 0; i < G_N_ELEMENTS (ids); i++)
    gtk_widget_class_bind_template_child_full (
        widget_class, ids[i], FALSE,
        (gssize) (offsetof (TsReaderPages, pages) + i * sizeof (gpointer)));
}

static void
ts_reader_pages_init (TsReaderPages *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->document_signals = g_signal_group_new (TS_TYPE_STORY_DOCUMENT);
  self->progress_signals = g_signal_group_new (TS_TYPE_PROGRESS);
  for (const char *const *name =
           (const char *[]){ "edited", "reloaded", "notify::state", "notify::report", NULL };
       *name; name++)
    g_signal_group_connect_swapped (self->document_signals, *name, G_CALLBACK (emit_changed), self);
  g_signal_group_connect_swapped (self->document_signals, "notify::report",
                                  G_CALLBACK (try_play_from), self);
  g_signal_group_connect_swapped (self->document_signals, "edited", G_CALLBACK (try_play_from),
                                  self);
  g_signal_group_connect_swapped (self->progress_signals, "moved", G_CALLBACK (emit_changed), self);
  g_signal_group_connect_swapped (self->progress_signals, "changed", G_CALLBACK (emit_changed),
                                  self);
}
