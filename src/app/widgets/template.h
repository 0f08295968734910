/* Shorthand for tying a widget to its template in ui. */
#pragma once

#include <gtk/gtk.h>
#include <string.h>

#define TS_RESOURCE_PATH "/org/talestead/Talestead"

/* G_DEFINE_FINAL_TYPE for a widget that is all in its template, and so needs no init of its own. */
#define TS_DEFINE_TEMPLATE_TYPE(Type, prefix, PARENT)                                              \
  G_DEFINE_FINAL_TYPE (Type, prefix, PARENT)                                                       \
  static void prefix##_init (Type *self) { gtk_widget_init_template (GTK_WIDGET (self)); }

/* path is under ui, such as "reader/play-page.ui". */
#define TS_TEMPLATE_SET(klass, path)                                                               \
  gtk_widget_class_set_template_from_resource (GTK_WIDGET_CLASS (klass), TS_RESOURCE_PATH "/" path)

/* Our own types that the template names, which must be registered before it is read. */
#define TS_TEMPLATE_USES(...) TS_APPLY (TS_ENSURE, , , __VA_ARGS__)

/* gtk_widget_class_bind_template_child() for each member. "parts.banner" binds the id "banner". */
#define TS_TEMPLATE_CHILDREN(klass, Type, ...) TS_APPLY (TS_BIND_CHILD, klass, Type, __VA_ARGS__)

/* gtk_widget_class_bind_template_callback() for each function. */
#define TS_TEMPLATE_CALLBACKS(klass, ...) TS_APPLY (TS_BIND_CALLBACK, klass, , __VA_ARGS__)

/* For a file of ui that is not a template. The builder owns what ts_ui_get() finds in it. */
#define ts_ui_load(path) gtk_builder_new_from_resource (TS_RESOURCE_PATH "/" path)
#define ts_ui_get(builder, id) ((gpointer) gtk_builder_get_object (builder, id))

/* The rest serves the lists above. TS_APPLY (f, a, b, x, y) is f (a, b, x), f (a, b, y), for up
 * to 12. */

#define TS_ENSURE(unused, also_unused, type) g_type_ensure (type)
#define TS_BIND_CHILD(klass, Type, member)                                                         \
  gtk_widget_class_bind_template_child_full (GTK_WIDGET_CLASS (klass),                             \
                                             strrchr ("." #member, '.') + 1, FALSE,                \
                                             G_STRUCT_OFFSET (Type, member))
#define TS_BIND_CALLBACK(klass, unused, func)                                                      \
  gtk_widget_class_bind_template_callback (GTK_WIDGET_CLASS (klass), func)

#define TS_APPLY(f, a, b, ...)                                                                     \
  G_PASTE (TS_APPLY_, TS_COUNT (__VA_ARGS__, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0))            \
  (f, a, b, __VA_ARGS__)
#define TS_COUNT(x1, x2, x3, x4, x5, x6, x7, x8, x9, x10, x11, x12, n, ...) n
#define TS_APPLY_1(f, a, b, x) f (a, b, x)
#define TS_APPLY_2(f, a, b, x, ...) f (a, b, x), TS_APPLY_1 (f, a, b, __VA_ARGS__)
#define TS_APPLY_3(f, a, b, x, ...) f (a, b, x), TS_APPLY_2 (f, a, b, __VA_ARGS__)
#define TS_APPLY_4(f, a, b, x, ...) f (a, b, x), TS_APPLY_3 (f, a, b, __VA_ARGS__)
#define TS_APPLY_5(f, a, b, x, ...) f (a, b, x), TS_APPLY_4 (f, a, b, __VA_ARGS__)
#define TS_APPLY_6(f, a, b, x, ...) f (a, b, x), TS_APPLY_5 (f, a, b, __VA_ARGS__)
#define TS_APPLY_7(f, a, b, x, ...) f (a, b, x), TS_APPLY_6 (f, a, b, __VA_ARGS__)
#define TS_APPLY_8(f, a, b, x, ...) f (a, b, x), TS_APPLY_7 (f, a, b, __VA_ARGS__)
#define TS_APPLY_9(f, a, b, x, ...) f (a, b, x), TS_APPLY_8 (f, a, b, __VA_ARGS__)
#define TS_APPLY_10(f, a, b, x, ...) f (a, b, x), TS_APPLY_9 (f, a, b, __VA_ARGS__)
#define TS_APPLY_11(f, a, b, x, ...) f (a, b, x), TS_APPLY_10 (f, a, b, __VA_ARGS__)
#define TS_APPLY_12(f, a, b, x, ...) f (a, b, x), TS_APPLY_11 (f, a, b, __VA_ARGS__)
