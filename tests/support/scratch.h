/* Starting a test program, and the files that its tests read and write. */
#pragma once

#include <gio/gio.h>

/* Each test gets home, config and data folders of its own, removed after it. */
void ts_test_init (int *argc, char ***argv);

/* Keeps the system's MIME database, which those folders would hide. ts_test_init() calls it. */
void ts_test_pin_mime_folders (void);

/* What func leaks is not reported. */
void ts_test_run_unwatched (void (*func) (void));

/* A file in the running test's scratch folder. Its parent folders are made; it is not. */
GFile *ts_test_scratch (const char *name);

/* The same, written. A length of -1 measures the text. */
GFile *ts_test_write (const char *name, const char *contents, gssize length);

char *ts_test_read (GFile *file);

/* A file under tests/fixtures. */
GFile *ts_test_fixture (const char *name);

#define ts_assert_contains(text, part) ts_test_assert_contains (__FILE__, __LINE__, (text), (part))
void ts_test_assert_contains (const char *file, int line, const char *text, const char *part);
