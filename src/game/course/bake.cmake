# The stages' pieces and the trials are read by the game's own parser while it is built.
set(parser game/course/course_text.c game/course/drawing.c engine/base/array.c engine/base/error.c
           engine/base/lines.c engine/base/number.c engine/base/string_builder.c)
list(TRANSFORM parser PREPEND "${PROJECT_SOURCE_DIR}/src/")
host_program(bake_courses "${PROJECT_SOURCE_DIR}/tools/bake_courses.c" ${parser})

file(GLOB courses CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/assets/stages/*/[a-z]*.course"
     "${PROJECT_SOURCE_DIR}/assets/trials/[a-z]*.course")
add_custom_command(
  OUTPUT baked_courses.c
  COMMAND "${bake_courses}" baked_courses.c ${courses}
  DEPENDS "${bake_courses}" ${courses}
  COMMENT "Baking the stages and trials"
  VERBATIM)
target_sources(beholder_game PRIVATE baked_courses.c)
