/* Keeps plain text from meaning anything in Markdown. */
#pragma once

#include <glib.h>

/* Appends the byte at p, which is in line. That has no white space in front. */
void ts_markdown_append_byte (GString *out, const char *line, const char *p);

/* Leaves out blank lines. Each further line is a hard break, and starts with the prefix. */
void ts_markdown_append_plain (GString *out, const char *text, const char *prefix);
