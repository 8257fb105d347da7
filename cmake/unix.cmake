# What a Unix desktop expects beside the executable, and the Debian package.
set(packaging "${PROJECT_SOURCE_DIR}/assets/packaging")
set(share "${CMAKE_INSTALL_DATADIR}")
install(TARGETS beholder)
install(FILES "${packaging}/beholder.desktop" DESTINATION "${share}/applications")
install(FILES "${packaging}/beholder.svg" DESTINATION "${share}/icons/hicolor/scalable/apps")
install(FILES "${packaging}/game.beholder.Beholder.metainfo.xml" DESTINATION "${share}/metainfo")
install(FILES LICENSE DESTINATION "${BEHOLDER_DOC_DIR}" RENAME copyright) # as Debian names it

# zsh looks in site-functions under every usual prefix, except under /usr on Debian.
set(zsh_folder site-functions)
if(CMAKE_INSTALL_PREFIX STREQUAL /usr AND EXISTS /etc/debian_version)
  set(zsh_folder vendor-completions)
endif()

if(NOT CMAKE_CROSSCOMPILING)
  set(manual "${PROJECT_BINARY_DIR}/manual")
  file(MAKE_DIRECTORY "${manual}")
  add_custom_command(
    OUTPUT "${manual}/beholder.6.gz"
    COMMAND "${CMAKE_COMMAND}" "-DGAME=$<TARGET_FILE:beholder>" -DVERSION=${PROJECT_VERSION}
            "-DTEMPLATES=${packaging}" -P "${CMAKE_CURRENT_LIST_DIR}/manual.cmake"
    DEPENDS beholder "${CMAKE_CURRENT_LIST_DIR}/manual.cmake" "${packaging}/beholder.6.in"
            "${packaging}/beholder.bash.in"
    WORKING_DIRECTORY "${manual}"
    COMMENT "Writing the manual page and shell completion"
    VERBATIM)
  add_custom_target(manual_page ALL DEPENDS "${manual}/beholder.6.gz")
  install(FILES "${manual}/beholder.6.gz" DESTINATION "${CMAKE_INSTALL_MANDIR}/man6")
  install(FILES "${manual}/beholder.bash" DESTINATION "${share}/bash-completion/completions"
          RENAME beholder)
  install(FILES "${manual}/_beholder" DESTINATION "${share}/zsh/${zsh_folder}")
  install(FILES "${manual}/beholder.fish" DESTINATION "${share}/fish/vendor_completions.d")
endif()

set(CPACK_GENERATOR TGZ)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# No tool can see what GLFW and miniaudio load as they run. Without Xrandr, for one, GLFW does not
# know the monitors or their refresh rates.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "libgles2, libxcursor1, libxi6, libxinerama1, libxrandr2, libpulse0 | libasound2")
