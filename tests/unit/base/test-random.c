#include "base/random.h"
#include "support/scratch.h"

/* Users' seeds depend on these numbers: they must never change. */
static void
test_vectors (void)
{
  static const struct
  {
    guint64 seed;
    const char *purpose;
    guint32 draws[3];
  } vectors[] = {
    { 0, "dice", { 2382160088U, 515028069U, 1069679636U } },
    { 7, "dice", { 3737779742U, 2731768133U, 514864980U } },
    { 7, "names", { 2568971557U, 4144399483U, 798489711U } },
    { TS_SEED_MAX, "dice", { 4192339748U, 3578112875U, 2755959045U } },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (vectors); i++)
    {
      TsRandom random = ts_random_stream (vectors[i].seed, vectors[i].purpose);

      for (int j = 0; j < 3; j++)
        g_assert_cmpuint (ts_random_next (&random), ==, vectors[i].draws[j]);
    }
}

/* Consecutive seeds are what "roll --count" uses, so even their first draws must be fair. */
static void
test_first_draws_are_fair (void)
{
  guint counts[20] = { 0 };
  double chi_square = 0;

  for (guint64 seed = 0; seed < 20000; seed++)
    {
      TsRandom random = ts_random_stream (seed, "dice");

      counts[ts_random_below (&random, 20)]++;
    }
  for (int face = 0; face < 20; face++)
    chi_square += (counts[face] - 1000.0) * (counts[face] - 1000.0) / 1000;

  /* The 0.1% point for 19 degrees of freedom. */
  g_assert_cmpfloat (chi_square, <, 43.8);
}

int
main (int argc, char **argv)
{
  ts_test_init (&argc, &argv);
  g_test_add_func ("/random/vectors", test_vectors);
  g_test_add_func ("/random/first-draws-are-fair", test_first_draws_are_fair);
  return g_test_run ();
}
