# Included in llama-cpp-python's build, so that it compiles only the libraries that sorespot loads.
# Its own CMakeLists.txt forces the common library on, which a -D option cannot undo, but a plain variable can.
set(LLAMA_BUILD_COMMON OFF)
set(LLAVA_BUILD OFF)

# The arithmetic is in ggml, which stays fully optimised. libllama mostly describes models, and is slow to optimise.
if(PROJECT_NAME STREQUAL "llama.cpp" AND NOT MSVC)
  cmake_language(DEFER CALL target_compile_options llama PRIVATE -O1)
endif()
