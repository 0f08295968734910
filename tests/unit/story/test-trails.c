/* A play that is saved, and taken up again after its story has been edited. The cases are in
 * fixtures/saves/cases.json, and the web page is held to the same ones by web/test_saves.py.
 *
 * A case is a list of steps, each of which does these in order, where it has them:
 *   open, edits  writes that story under the same name, with each pair of texts replaced
 *   choose       takes these keys, typing "answer" where one asks
 *   back         goes back so many times
 *   shows        is part of the text and the labels, or with "whole" all of them
 *   same         they are as the first step left them
 *   fallenBack   the player is told that the place has gone, as otherwise must not happen */
#include "document/story/story-document.h"
#include "support/documents.h"
#include "support/stories.h"
#include "json/read.h"

static const char *
get_text (JsonObject *step, const char *name)
{
  return json_object_get_string_member_with_default (step, name, NULL);
}

static gboolean
get_flag (JsonObject *step, const char *name)
{
  return json_object_get_boolean_member_with_default (step, name, FALSE);
}

static GList *
get_items (JsonObject *step, const char *name)
{
  return json_object_has_member (step, name)
             ? json_array_get_elements (json_object_get_array_member (step, name))
             : NULL;
}

static char *
read_fixture (const char *name)
{
  g_autofree char *path = g_strconcat ("saves/", name, NULL);
  g_autoptr (GFile) file = ts_test_fixture (path);

  return ts_test_read (file);
}

static TsProgress *
open_edited (JsonObject *step)
{
  g_autofree char *original = read_fixture (get_text (step, "open"));
  g_autoptr (GString) text = g_string_new (original);
  g_autoptr (GList) edits = get_items (step, "edits");
  g_autoptr (GFile) file = NULL;
  TsStoryDocument *document = ts_story_document_new (NULL);
  TsProgress *progress;

  for (GList *l = edits; l; l = l->next)
    {
      JsonArray *pair = json_node_get_array (l->data);
      guint n_changes = g_string_replace (text, json_array_get_string_element (pair, 0),
                                          json_array_get_string_element (pair, 1), 0);

      g_assert_cmpuint (n_changes, >, 0);
    }
  file = ts_test_write ("s.tale", text->str, -1);
  g_assert_true (ts_test_open (TS_DOCUMENT (document), file, NULL));
  progress = g_object_ref (ts_story_document_get_progress (document));
  ts_test_abandon (document);
  return progress;
}

static char *
read_page (TsProgress *progress)
{
  g_autoptr (TsScene) scene = ts_scene_new (ts_progress_get_play (progress));
  GString *page = g_string_new (scene->text.text);

  for (guint i = 0; i < scene->n_choices; i++)
    g_string_append_printf (page, " [%s]", scene->choices[i].label.text);
  return g_string_free (page, FALSE);
}

/* Returns the page that it ends on. */
static char *
take_step (TsProgress *progress, JsonObject *step, const char *first_page)
{
  g_autoptr (GList) keys = get_items (step, "choose");
  char *page;

  for (GList *l = keys; l; l = l->next)
    g_assert_true (ts_progress_choose (progress, json_node_get_string (l->data),
                                       get_text (step, "answer"), NULL));
  for (gint64 n = json_object_get_int_member_with_default (step, "back", 0); n > 0; n--)
    ts_progress_go (progress, FALSE);

  page = read_page (progress);
  if (get_text (step, "shows"))
    ts_assert_contains (page, get_text (step, "shows"));
  if (get_flag (step, "whole"))
    g_assert_cmpstr (page, ==, get_text (step, "shows"));
  if (get_flag (step, "same"))
    g_assert_cmpstr (page, ==, first_page);
  g_assert_cmpint (ts_progress_has_fallen_back (progress), ==, get_flag (step, "fallenBack"));
  return page;
}

static void
test_case (gconstpointer data)
{
  g_autoptr (GList) steps = json_array_get_elements ((JsonArray *) data);
  g_autoptr (TsProgress) progress = NULL;
  g_autofree char *first_page = NULL;

  g_test_queue_destroy (ts_test_finish_writing_at_end, NULL);
  for (GList *l = steps; l; l = l->next)
    {
      JsonObject *step = json_node_get_object (l->data);
      g_autofree char *page = NULL;

      if (get_text (step, "open"))
        {
          g_clear_object (&progress);
          progress = open_edited (step);
        }
      page = take_step (progress, step, first_page);
      if (!first_page)
        first_page = g_steal_pointer (&page);
    }
}

static void
add_case (JsonObject *cases, const char *name, JsonNode *steps, gpointer unused)
{
  g_autofree char *path = g_strconcat ("/trails/", name, NULL);

  g_test_add_data_func (path, json_node_get_array (steps), test_case);
}

int
main (int argc, char **argv)
{
  g_autofree char *text = NULL;
  g_autoptr (JsonNode) cases = NULL;

  ts_test_init (&argc, &argv);
  text = read_fixture ("cases.json");
  cases = json_from_string (text, NULL);
  json_object_foreach_member (json_node_get_object (cases), add_case, NULL);
  return g_test_run ();
}
