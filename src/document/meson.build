document_sources = files(
  'document.c', 'draft.c', 'draft-list.c', 'file-watch.c', 'problem-list.c', 'version.c', 'work.c',
)
subdir('story')
subdir('settlement')

# Only a program links a library whole; the libraries between take just its headers.
document_headers = formats_dep.partial_dependency(compile_args: true, includes: true)
document_lib = static_library('document', document_sources, dependencies: document_headers, c_pch: '../base/pch/layer.h')
document_dep = declare_dependency(link_with: document_lib, dependencies: formats_dep)
