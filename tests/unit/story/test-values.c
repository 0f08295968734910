#include "story/value.h"

static void
test_each_is_itself (void)
{
  TsValuePool *pool = ts_value_pool_new ();
  const struct
  {
    TsValue value;
    TsValueType type;
    const char *shown;
  } cases[] = {
    { ts_value_from_number (0), TS_TYPE_INTEGER, "0" },
    { ts_value_from_number (1), TS_TYPE_INTEGER, "1" },
    { ts_value_from_number (-1), TS_TYPE_INTEGER, "-1" },
    { ts_value_from_number (G_MAXINT64), TS_TYPE_INTEGER, "1000000000" },
    { ts_value_from_number (G_MININT64), TS_TYPE_INTEGER, "-1000000000" },
    { ts_value_from_flag (FALSE), TS_TYPE_BOOLEAN, "false" },
    { ts_value_from_flag (2), TS_TYPE_BOOLEAN, "true" },
    { ts_value_from_text ("", pool), TS_TYPE_TEXT, "" },
    { ts_value_from_text ("1", pool), TS_TYPE_TEXT, "1" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      TsValue value = cases[i].value;
      g_autofree char *shown = ts_value_format (value, pool);

      g_assert_cmpstr (shown, ==, cases[i].shown);
      g_assert_cmpint (ts_value_get_type (value), ==, cases[i].type);
      for (gsize j = 0; j < G_N_ELEMENTS (cases); j++)
        g_assert_cmpint (ts_value_equal (ts_value_unpack (ts_value_pack (value)), cases[j].value),
                         ==, i == j);
    }
  ts_value_pool_free (pool);
}

static void
test_between_pools (void)
{
  TsValuePool *from = ts_value_pool_new (), *to = ts_value_pool_new ();
  TsValue other = ts_value_from_text ("Bob", to);
  TsValue copy = ts_value_copy (ts_value_from_text ("Ann", from), from, to);

  ts_value_pool_free (from);
  g_assert_false (ts_value_equal (copy, other));
  g_assert_true (ts_value_equal (copy, ts_value_from_text ("Ann", to)));
  ts_value_pool_free (to);
}

static void
test_only_numbers_are_clamped (void)
{
  TsValue low = ts_value_from_number (2), high = ts_value_from_number (5);

  g_assert_cmpint (ts_value_get_number (ts_value_clamp (ts_value_from_number (-3), low, high)), ==,
                   2);
  g_assert_cmpint (ts_value_get_number (ts_value_clamp (ts_value_from_number (6), low, high)), ==,
                   5);
  g_assert_false (ts_value_is_true (ts_value_clamp (ts_value_from_flag (FALSE), low, high)));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/values/each-is-itself", test_each_is_itself);
  g_test_add_func ("/values/between-pools", test_between_pools);
  g_test_add_func ("/values/only-numbers-are-clamped", test_only_numbers_are_clamped);
  return g_test_run ();
}
