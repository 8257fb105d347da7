# The Windows zip: one executable, which needs nothing that Windows does not have.
enable_language(RC)
target_sources(beholder PRIVATE "${PROJECT_SOURCE_DIR}/assets/packaging/beholder.rc")
target_link_options(beholder PRIVATE -static)
install(TARGETS beholder DESTINATION .)
set(CPACK_GENERATOR ZIP)
