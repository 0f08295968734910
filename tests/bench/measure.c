/* Runs a command with its output thrown away, and prints its seconds, peak KiB and exit status.
 * A child inherits the peak of the process that forks it, so that process must be this small. */
#include <fcntl.h>
#include <glib.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

int
main (int argc, char **argv)
{
  gint64 start = g_get_monotonic_time ();
  pid_t child = argc > 1 ? fork () : -1;
  struct rusage usage;
  int status;

  if (child == 0)
    {
      int nowhere = open ("/dev/null", O_RDWR | O_CLOEXEC);

      for (int fd = 0; fd < 3; fd++)
        dup2 (nowhere, fd);
      execvp (argv[1], argv + 1);
      _exit (127);
    }
  if (child < 0 || wait4 (child, &status, 0, &usage) < 0)
    return 1;

  printf ("%f %ld %d\n", (double) (g_get_monotonic_time () - start) / G_USEC_PER_SEC,
          usage.ru_maxrss, WIFEXITED (status) ? WEXITSTATUS (status) : -1);
  return 0;
}
