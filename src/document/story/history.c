#include "document/story/history.h"

#include <string.h>

#define MAX_BYTES ((gsize) 256 * 1024 * 1024)
#define GROUP_TIME ((gint64) 4 * G_USEC_PER_SEC)
#define BLOCK 1024

/* The parts are indexed by whether they are the later version's. */
typedef struct
{
  gsize offset;
  GBytes *stretch[2];
  char *focus[2];
} Step;

struct _TsHistory
{
  GPtrArray *steps;
  guint n_done;
  gsize n_bytes;

  /* The last step, while more of its group may join it. */
  char *group;
  TsSource *group_start;
  gint64 group_time;
};

static void
step_free (Step *step)
{
  for (int i = 0; i < 2; i++)
    {
      g_bytes_unref (step->stretch[i]);
      g_free (step->focus[i]);
    }
  g_free (step);
}

static gsize
step_size (const Step *step)
{
  return sizeof *step + g_bytes_get_size (step->stretch[0]) + g_bytes_get_size (step->stretch[1]);
}

static Step *
step_new (TsSource *before, TsSource *after, const TsFocus *focus)
{
  gsize end[2], start = 0;
  const char *text[2] = { ts_source_get_text (before, &end[0]),
                          ts_source_get_text (after, &end[1]) };
  Step *step = g_new (Step, 1);

  for (gsize n = BLOCK; n > 0; n /= BLOCK)
    {
      while (start + n <= MIN (end[0], end[1]) && memcmp (text[0] + start, text[1] + start, n) == 0)
        start += n;
      for (; start + n <= MIN (end[0], end[1]) &&
             memcmp (text[0] + end[0] - n, text[1] + end[1] - n, n) == 0;
           end[1] -= n)
        end[0] -= n;
    }

  *step = (Step){ start,
                  { g_bytes_new (text[0] + start, end[0] - start),
                    g_bytes_new (text[1] + start, end[1] - start) },
                  { g_strdup (focus->before), g_strdup (focus->after) } };
  return step;
}

TsHistory *
ts_history_new (void)
{
  return TS_NEW (TsHistory, .steps = g_ptr_array_new_with_free_func ((GDestroyNotify) step_free));
}

static void
end_group (TsHistory *self)
{
  g_clear_pointer (&self->group, g_free);
  g_clear_pointer (&self->group_start, ts_source_unref);
}

void
ts_history_free (TsHistory *self)
{
  end_group (self);
  g_ptr_array_unref (self->steps);
  g_free (self);
}

static void
drop (TsHistory *self, guint index)
{
  self->n_bytes -= step_size (self->steps->pdata[index]);
  g_ptr_array_remove_index (self->steps, index);
}

void
ts_history_record (TsHistory *self, TsSource *before, TsSource *after, const char *group,
                   const TsFocus *focus)
{
  gint64 now = g_get_monotonic_time ();

  if (group && g_strcmp0 (group, self->group) == 0 && now - self->group_time < GROUP_TIME)
    self->n_done--;
  else
    {
      end_group (self);
      self->group = g_strdup (group);
      self->group_start = ts_source_ref (before);
      self->group_time = now;
    }

  while (self->steps->len > self->n_done)
    drop (self, self->steps->len - 1);
  g_ptr_array_add (self->steps, step_new (self->group_start, after, focus));
  self->n_bytes += step_size (self->steps->pdata[self->n_done]);

  while (self->n_bytes > MAX_BYTES && self->steps->len > 1)
    drop (self, 0);
  self->n_done = self->steps->len;
}

gboolean
ts_history_can_go (const TsHistory *self, gboolean forward)
{
  return forward ? self->n_done < self->steps->len : self->n_done > 0;
}

TsSource *
ts_history_go (TsHistory *self, TsSource *present, gboolean forward, const char **focus)
{
  const Step *step = self->steps->pdata[forward ? self->n_done++ : --self->n_done];
  gsize rest = step->offset + g_bytes_get_size (step->stretch[!forward]);
  gsize length, size;
  const char *text = ts_source_get_text (present, &length);
  const char *stretch = g_bytes_get_data (step->stretch[!!forward], &size);
  GString *result = g_string_append_len (g_string_new_len (text, (gssize) step->offset),
                                         size > 0 ? stretch : "", (gssize) size);
  g_autoptr (GBytes) bytes =
      g_string_free_to_bytes (g_string_append_len (result, text + rest, (gssize) (length - rest)));

  end_group (self);
  *focus = step->focus[!!forward];
  return ts_source_new (ts_source_get_name (present), bytes);
}
