# Where things are installed. On Windows and the web, the game is one flat folder.
if(WIN32 OR EMSCRIPTEN)
  set(BEHOLDER_DOC_DIR .)
else()
  include(GNUInstallDirs)
  set(BEHOLDER_DOC_DIR "${CMAKE_INSTALL_DOCDIR}")
endif()
set(BEHOLDER_LICENCE_DIR "${BEHOLDER_DOC_DIR}/licences")
