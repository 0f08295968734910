/* Small stories that use every form, for tests that try all the plays of each. */
#pragma once

#include "base/random.h"

#define MAX_NODES 6
#define MAX_OPTIONS 3
#define N_EXPECTED 2

/* Every die has two faces, and they ask about the visits to no passage but the first two. */
static const char *const conditions[] = {
  "k",
  "not k",
  "j",
  "k and not j",
  "j or a > 1",
  "a",
  "not b",
  "a >= 2",
  "a == 3",
  "a < 2",
  "2 != a",
  "b < -1",
  "b == -2",
  "a > b",
  "a + b == 1",
  "s == 'x'",
  "s != 'y'",
  "visited('0')",
  "not visited('1')",
  "when(k, a, 1) > 1",
  "b * b == 4",
  "(a > 1) == j",
};
static const char *const effects[] = {
  "k = true",
  "k = false",
  "j = not j",
  "j = a > 2",
  "k = visited('1')",
  "j = k",
  "s = 'x'",
  "s = when(k, 'y', s)",
  "a += 1",
  "a += d2",
  "a = 0",
  "a = 2d2",
  "a = min(a + 1, 4)",
  "a = when(j, a + 1, a)",
  "a = max(a - 1, 0)",
  "a += when(k, 2, 0)",
  "b -= 1",
  "b = -d2",
  "b = max(b - d2, -3)",
  "b = 1 - min(a, 3)",
  "b = when(j, d2, b)",
  "k = j and d2 == 2",
  "j = not (d2 - 1) or k",
  "a = a / 2",
  "b = min(max(b + 5 * (2 * d2 - 3), -10), 10)",
  "a -= 1; a = max(a, -1)",
};

/* Those of format 2. No condition tells visits to the first passage apart beyond three, but by
 * whether they are even. */
static const char *const new_conditions[] = {
  "'x' in bag",
  "'y' not in bag",
  "count(bag) == 2",
  "count(bag - 'x') > 0",
  "s in bag",
  "'x' in box == k",
  "count(box) > count(bag)",
  "matches(w, 'x', 'é')",
  "w == 'x'",
  "w != 'y'",
  "w == s",
  "capital(w) == 'X'",
  "c == 7",
  "c > 7",
  "n + 1 == 2",
  "n > r",
  "r == 2",
  "r % 2",
  "visits('0') > 1",
  "visits('0') == 2",
  "visits('0') % 2 == 0",
  "s + n == 'x1'",
  "'x0' in log",
  "item(bag, 1) == 'x'",
  "item(bag, r) == w",
  "item(box, 2) in bag",
};
static const char *const new_effects[] = {
  "bag += 'x'",
  "bag += 'y'",
  "bag -= 'x'",
  "bag = []",
  "bag += s",
  "bag -= s",
  "box = bag",
  "box += bag - 'y'",
  "bag = when(k, ['x', 'z'], bag)",
  "log += s + n",
  "log = when(d2 == 1, [], log)",
  "r += 1",
  "r -= d2",
  "r = n * 2",
  "j = 'y' in bag",
  "w = ''",
  "note = w + join(bag, '')",
  "w = item(bag, 1)",
  "bag -= item(bag, r)",
  "j = item(box, count(box)) == 'x'",
  "n = r",
};

/* All that can make a difference, and some that cannot. */
static const char *const text_answers[] = { "x", "X", "x!", "y", "E", "", "z", "other", NULL };
static const char *const number_answers[] = { "0", "1", "2", "7", "8", "50", NULL };

typedef struct
{
  GString *text;
  TsRandom random;
  gboolean is_new;
  guint n_nodes;
} Writer;

static gboolean
one_in (Writer *self, guint n)
{
  return ts_random_below (&self->random, n) == 0;
}

#define PICK(self, list) (list)[ts_random_below (&(self)->random, G_N_ELEMENTS (list))]

static const char *
pick_condition (Writer *self)
{
  return self->is_new && !one_in (self, 3) ? PICK (self, new_conditions) : PICK (self, conditions);
}

static const char *
pick_effect (Writer *self)
{
  return self->is_new && !one_in (self, 4) ? PICK (self, new_effects) : PICK (self, effects);
}

static guint
pick_node (Writer *self)
{
  return ts_random_below (&self->random, self->n_nodes);
}

static void
add_set (Writer *self, guint rarity)
{
  if (!one_in (self, rarity))
    return;

  g_string_append_printf (self->text, "`set`: [`%s`, ", pick_effect (self));
  if (self->is_new && one_in (self, 4))
    {
      g_string_append_printf (self->text, "{`if`: `%s`, ", pick_condition (self));
      add_set (self, 1);
      g_string_append (self->text, "}");
    }
  else if (one_in (self, 3))
    g_string_append_printf (self->text, "`%s`", pick_effect (self));
  g_string_append (self->text, "], ");
}

/* A circle of diverts takes long to play, so most lead onward. */
static guint
pick_later_node (Writer *self, guint first)
{
  return first == 0 || one_in (self, 6)
             ? pick_node (self)
             : MIN (first + ts_random_below (&self->random, 2), self->n_nodes - 1);
}

static void
add_branches (Writer *self, const char *key, guint first, gboolean is_sure)
{
  g_string_append_printf (self->text, "`%s`: [", key);
  for (guint n = one_in (self, 20) ? 9 : 1 + one_in (self, 3); n > 0; n--)
    {
      g_string_append_printf (self->text, "{`if`: `%s`, ", pick_condition (self));
      g_string_append_printf (self->text, "`nextnode`: %u}, ", pick_later_node (self, first));
    }
  if (is_sure)
    g_string_append_printf (self->text, "{`nextnode`: %u}", pick_later_node (self, first));
  g_string_append (self->text, "], ");
}

static void
add_option (Writer *self, gboolean has_calls)
{
  static const char *const asked[] = { "w", "w", "n", "c" };
  guint kind = self->is_new ? ts_random_below (&self->random, 10) : 9;

  g_string_append (self->text, one_in (self, 4) ? "\n  {`once`: true, " : "\n  {");
  add_set (self, 2);
  if (one_in (self, 2))
    g_string_append_printf (self->text, "`if`: `%s`, ", pick_condition (self));
  if (self->is_new && one_in (self, 6))
    g_string_append_printf (self->text, "`ask`: `%s`, ", PICK (self, asked));

  if (kind < 2)
    g_string_append (self->text, "`reply`: `R`");
  else if (kind < 4)
    add_branches (self, "nextnode", 0, TRUE);
  else if (kind < 7 && kind > 4 && has_calls)
    g_string_append (self->text, "`return`: true");
  else
    g_string_append_printf (self->text, "`%s`: %u", kind == 4 && has_calls ? "call" : "nextnode",
                            pick_node (self));
  g_string_append (self->text, "},");
}

static void
add_node (Writer *self, guint n, gboolean has_calls)
{
  static const char *const outcomes[] = { "`outcome`: `win`", "`outcome`: `win`",
                                          "`outcome`: `lose`", "" };
  gboolean ends = n == self->n_nodes - 1 || (n > 1 && one_in (self, 5));

  g_string_append_printf (self->text, "`%u`: {", n);
  add_set (self, 5);
  if (self->is_new && one_in (self, n + 1 < self->n_nodes ? 4 : 40))
    add_branches (self, "divert", n + 1, !ends && one_in (self, 3));
  if (one_in (self, 3))
    {
      g_string_append_printf (self->text, "`textbody`: `{if %s}A", pick_condition (self));
      g_string_append_printf (self->text, "{else if %s}B{else}C{end}`, ", pick_condition (self));
    }
  else if (self->is_new || !one_in (self, 3))
    g_string_append (self->text, "`title`: `T`, ");

  g_string_append (self->text, ends ? PICK (self, outcomes) : "`options`: [");
  for (guint i = ends ? 0 : MAX_OPTIONS - one_in (self, MAX_OPTIONS); i > 0; i--)
    add_option (self, has_calls);
  g_string_append (self->text, ends ? "},\n" : "]},\n");
}

/* A backtick stands for a quotation mark. Each expectation is on a line of its own. */
static char *
make_story (guint64 seed, guint format)
{
  Writer self = { g_string_new (NULL), ts_random_stream (seed, "stories"), format >= 2 };
  gboolean has_calls = one_in (&self, 3);

  self.n_nodes = 3 + ts_random_below (&self.random, MAX_NODES - 2);
  g_string_printf (
      self.text,
      "{`talestead`: %u, `variables`: {`k`: false, `j`: true, `a`: 0, `b`: 0, `s`: ``, %s},\n",
      format,
      !self.is_new
          ? ""
          : "`bag`: [`y`], `box`: [], `log`: [], `w`: ``, `note`: ``, `n`: {`start`: 0, `min`: 0, `max`: 2}, "
            "`c`: {`start`: 0, `min`: 0, `max`: 50}, `r`: {`start`: 1, `min`: 0, `max`: 3}");
  if (self.is_new && one_in (&self, 3))
    add_branches (&self, "divert", 0, FALSE);
  if (self.is_new && one_in (&self, 3))
    {
      g_string_append (self.text, "`options`: {`g`: ");
      add_option (&self, has_calls);
      g_string_append (self.text, "},\n");
    }

  g_string_append (self.text, "`game`: {\n");
  for (guint n = 0; n < self.n_nodes; n++)
    add_node (&self, n, has_calls);
  g_string_append (self.text, "}, `expect`: [");
  for (guint i = 0; i < N_EXPECTED; i++)
    {
      g_string_append (self.text, "\n{");
      if (!one_in (&self, 3))
        g_string_append_printf (self.text, "`at`: %u, ", pick_node (&self));
      g_string_append_printf (self.text, "`%s`: `%s`},", i % 2 ? "always" : "possible",
                              pick_condition (&self));
    }
  return g_string_free (g_string_append (self.text, "]}"), FALSE);
}
