#include "story/check/worker.h"

#include <signal.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <unistd.h>

#include "story/check/search.h"

/* In the environment of a worker, and of nothing else. */
#define MARKER "TALESTEAD_IS_CHECK_WORKER"

/* The story's text, the verdict so far, the question's passage and condition, and whether to count
 * the states. */
#define REQUEST_TYPE "(ayaymsmsb)"

/* A verdict travels as its summary, and then the length and the items of each table. */
static GBytes *
pack_verdict (const TsVerdict *verdict)
{
  GString *packed = g_string_new_len ((const char *) &verdict->summary, sizeof verdict->summary);

  for (gsize i = 0; i < G_N_ELEMENTS (verdict->tables); i++)
    {
      GArray *table = verdict->tables[i];

      g_string_append_len (packed, (const char *) &table->len, sizeof table->len);
      g_string_append_len (packed, table->data,
                           (gssize) table->len * g_array_get_element_size (table));
    }
  return g_string_free_to_bytes (packed);
}

static gboolean
receive (GInputStream *stream, gpointer buffer, gsize size, GCancellable *cancellable)
{
  gsize n_read;

  return g_input_stream_read_all (stream, buffer, size, &n_read, cancellable, NULL) &&
         n_read == size;
}

static TsVerdict *
receive_verdict (GInputStream *stream, const TsModel *model, GCancellable *cancellable)
{
  g_autoptr (TsVerdict) verdict = ts_verdict_new (model);

  if (!receive (stream, &verdict->summary, sizeof verdict->summary, cancellable))
    return NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (verdict->tables); i++)
    {
      GArray *table = verdict->tables[i];
      guint length;

      if (!receive (stream, &length, sizeof length, cancellable) ||
          !receive (stream, g_array_set_size (table, length)->data,
                    (gsize) length * g_array_get_element_size (table), cancellable))
        return NULL;
    }
  return g_steal_pointer (&verdict);
}

/* In the worker */

static void
send_verdict (TsVerdict *verdict, gpointer data)
{
  g_autoptr (GBytes) packed = pack_verdict (verdict);

  if (fwrite (g_bytes_get_data (packed, NULL), g_bytes_get_size (packed), 1, stdout) != 1 ||
      fflush (stdout) != 0)
    _exit (EXIT_FAILURE);
}

static GBytes *
get_bytes (GVariant *request, gsize index)
{
  g_autoptr (GVariant) member = g_variant_get_child_value (request, index);

  return g_variant_get_data_as_bytes (member);
}

static void
serve (GBytes *bytes)
{
  g_autoptr (GVariant) request =
      g_variant_new_from_bytes (G_VARIANT_TYPE (REQUEST_TYPE), bytes, TRUE);
  g_autoptr (GBytes) text = get_bytes (request, 0);
  g_autoptr (GBytes) packed = get_bytes (request, 1);
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (packed);
  g_autoptr (TsSource) source = ts_source_new ("", text);
  g_autoptr (TsStory) story = ts_story_new (source, NULL);
  g_autoptr (TsModel) model = NULL;
  g_autoptr (TsVerdict) verdict = NULL;
  TsQuestion question;
  gboolean wants_count;

  g_variant_get (request, "(@ay@aym&sm&sb)", NULL, NULL, &question.at, &question.condition,
                 &wants_count);
  model = story ? ts_model_new (story, question.condition ? &question : NULL, NULL, NULL) : NULL;
  verdict = model ? receive_verdict (stream, model, NULL) : NULL;
  if (verdict)
    ts_search_thoroughly (model, verdict, wants_count, send_verdict, NULL);
}

/* When memory runs short, the kernel is to end this process and no other. */
static void
step_aside (void)
{
  FILE *score = fopen ("/proc/self/oom_score_adj", "we");

  if (score)
    {
      (void) fputs ("1000", score);
      (void) fclose (score);
    }
  setpriority (PRIO_PROCESS, 0, MAX (getpriority (PRIO_PROCESS, 0), 1));
  prctl (PR_SET_NAME, "talestead-check");
  prctl (PR_SET_PDEATHSIG, SIGKILL);
}

/* Before main(), so that any program that can check a story can be its own worker, and none has a
 * second one to install and find. */
__attribute__ ((constructor)) static void
serve_if_asked (void)
{
  g_autoptr (GMappedFile) input = NULL;
  g_autoptr (GBytes) bytes = NULL;

  if (!g_getenv (MARKER))
    return;

  step_aside ();
  input = g_mapped_file_new_from_fd (STDIN_FILENO, FALSE, NULL);
  bytes = input ? g_mapped_file_get_bytes (input) : NULL;
  if (bytes)
    serve (bytes);
  exit (bytes ? EXIT_SUCCESS : EXIT_FAILURE);
}

/* In the program that asks */

static GSubprocess *
start (const TsModel *model, const TsVerdict *quick, const TsQuestion *question,
       gboolean wants_count)
{
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE);
  g_autoptr (GBytes) packed = pack_verdict (quick);
  g_autoptr (GVariant) request = g_variant_ref_sink (g_variant_new (
      "(@ay@aymsmsb)",
      g_variant_new_from_bytes (G_VARIANT_TYPE_BYTESTRING,
                                ts_source_get_bytes (ts_story_get_source (model->story)), TRUE),
      g_variant_new_from_bytes (G_VARIANT_TYPE_BYTESTRING, packed, TRUE),
      question ? question->at : NULL, question ? question->condition : NULL, wants_count));
  gssize size = (gssize) g_variant_get_size (request);
  int input = memfd_create ("story", MFD_CLOEXEC);

  if (input < 0)
    return NULL;

  g_subprocess_launcher_setenv (launcher, MARKER, "1", TRUE);
  g_subprocess_launcher_take_stdin_fd (launcher, input);
  return write (input, g_variant_get_data (request), size) == size
             ? g_subprocess_launcher_spawn (launcher, NULL, "/proc/self/exe", NULL)
             : NULL;
}

TsVerdict *
ts_worker_search (const TsModel *model, const TsVerdict *quick, const TsQuestion *question,
                  gboolean wants_count, TsVerdictFunc on_progress, gpointer data,
                  GCancellable *cancellable)
{
  g_autoptr (GSubprocess) worker = start (model, quick, question, wants_count);
  g_autoptr (TsVerdict) last = NULL;

  if (!worker)
    return NULL;

  for (TsVerdict *next;
       (next = receive_verdict (g_subprocess_get_stdout_pipe (worker), model, cancellable));)
    {
      g_clear_pointer (&last, ts_verdict_unref);
      last = next;
      if (on_progress && last->summary.progress < 1)
        on_progress (last, data);
    }

  if (g_cancellable_is_cancelled (cancellable))
    g_subprocess_force_exit (worker);
  g_subprocess_wait (worker, NULL, NULL);
  return g_cancellable_is_cancelled (cancellable) ? NULL : g_steal_pointer (&last);
}
