add_executable(study main.c autopilot.c coins.c player.c difficulty.c speed.c trials.c)
target_compile_definitions(study PRIVATE SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(study PRIVATE beholder::game strict)

# A few seeds of each; docs/rules.md has the results of longer runs.
add_test(NAME study.journeys COMMAND study journeys 4)
add_test(NAME study.endless COMMAND study endless 1)
add_test(NAME study.standstill COMMAND study standstill 1)
add_test(NAME study.coins COMMAND study coins 1)
add_test(NAME study.trials COMMAND study trials 2)
