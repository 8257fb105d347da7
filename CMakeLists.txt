cmake_minimum_required(VERSION 3.21)
project(beholder VERSION 1.0.0 LANGUAGES C)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
option(BEHOLDER_TESTS "Build the tests" OFF)
option(BEHOLDER_WERROR "Treat warnings as errors" OFF)
option(BEHOLDER_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

include(cmake/compiler.cmake)
add_subdirectory(third_party)
add_subdirectory(src)

if(BEHOLDER_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
