/* GLib gives each test its own XDG folders, and never frees their names. A suppression would need
 * LeakSanitizer's slow unwinder, which makes the window tests four times as long. So the linker
 * sends g_test_add_func() and g_test_add_data_func() here, and each test keeps those names. */
#include <glib.h>

void __real_g_test_add_data_func (const char *path, gconstpointer data, GTestDataFunc func);
void __wrap_g_test_add_data_func (const char *path, gconstpointer data, GTestDataFunc func);
void __wrap_g_test_add_func (const char *path, GTestFunc func);

typedef struct
{
  GTestFunc plain;
  GTestDataFunc with_data;
  gconstpointer data;
} Test;

static gpointer
keep (gconstpointer memory)
{
  static GPtrArray *kept;

  if (!kept)
    kept = g_ptr_array_new ();
  g_ptr_array_add (kept, (gpointer) memory);
  return (gpointer) memory;
}

static void
keep_folder_names (void)
{

  keep (g_get_home_dir ());
  keep (g_get_user_cache_dir ());
  keep (g_get_user_config_dir ());
  keep (g_get_user_data_dir ());
  keep (g_get_user_runtime_dir ());
  keep (g_get_user_state_dir ());
  keep (g_get_system_config_dirs ());
  keep (g_get_system_data_dirs ());
}

static void
run (gconstpointer data)
{
  const Test *test = data;

  keep_folder_names ();

  if (test->plain)
    test->plain ();
  else
    test->with_data (test->data);
}

static void
add (const char *path, Test test)
{
  keep_folder_names (); /* starting GTK has already asked for some */
  __real_g_test_add_data_func (path, keep (g_memdup2 (&test, sizeof test)), run);
}

void
__wrap_g_test_add_func (const char *path, GTestFunc func)
{
  add (path, (Test){ .plain = func });
}

void
__wrap_g_test_add_data_func (const char *path, gconstpointer data, GTestDataFunc func)
{
  add (path, (Test){ .with_data = func, .data = data });
}
