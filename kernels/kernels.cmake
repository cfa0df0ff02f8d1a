# Builds every kernel twice, natively and for the model, and tells the catalogue what there is.

check_cxx_compiler_flag("-Werror -mno-scatter" GEMMSCOPE_HAS_NO_SCATTER)

if(GEMMSCOPE_ARM)
    set(host_architecture aarch64)
elseif(GEMMSCOPE_X86)
    set(host_architecture x86_64)
else()
    set(host_architecture other)
endif()

# An instruction set: a folder of ladder/, and the flags for its files and for some of tuned/. Only
# those files get them, so one binary runs on every CPU. MACROS are what the flags define.
function(add_instruction_set name)
    cmake_parse_arguments(PARSE_ARGV 1 isa "" "ON;HEADER;NEEDS;SCALING" "FLAGS;MACROS")
    set(native FALSE)
    if(NOT isa_ON)
        set(native TRUE)
    elseif(${isa_ON})
        list(JOIN isa_FLAGS " " CMAKE_REQUIRED_FLAGS)
        check_cxx_source_compiles("#include <${isa_HEADER}>\nint main() {}" GEMMSCOPE_CAN_BUILD_${name})
        set(native ${GEMMSCOPE_CAN_BUILD_${name}})
    endif()
    if(NOT isa_SCALING)
        set(isa_SCALING Fixed)
    endif()
    set(${name}_native ${native} PARENT_SCOPE)
    set_property(DIRECTORY APPEND PROPERTY instruction_sets ${name})
    foreach(fact ON NEEDS SCALING FLAGS MACROS)
        set(${name}_${fact} ${isa_${fact}} PARENT_SCOPE)
    endforeach()
endfunction()

# Adds `source` to one build. Its families go into the namespace BACKEND::id. Each build gets a
# file of its own that includes the source, since CMake keeps one set of flags for a file.
function(compile_code target backend id isa source)
    set(own ${CMAKE_CURRENT_BINARY_DIR}/${backend}/${id}.cpp)
    file(CONFIGURE OUTPUT ${own} CONTENT "#include \"${source}\"\n")
    target_sources(${target} PRIVATE ${own})
    set(macros GEMMSCOPE_CODE=${backend}::${id})
    if(${isa}_SCALING STREQUAL Sme)
        list(APPEND macros GEMMSCOPE_STREAMS)
    endif()
    if(backend STREQUAL model)
        set_source_files_properties(${own} PROPERTIES COMPILE_DEFINITIONS "${macros};${${isa}_MACROS}"
            OBJECT_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/model/compile;${CMAKE_CURRENT_SOURCE_DIR}/model/report_accesses.awk")
    else()
        set_source_files_properties(${own} PROPERTIES COMPILE_DEFINITIONS "${macros}" COMPILE_OPTIONS "${${isa}_FLAGS};${ARGN}")
    endif()
endfunction()

# Adds a Code to built_code.h. It names its families outright, so a missing one does not link.
function(declare_code name role id isa file type)
    string(TOUPPER ${type} TYPE)
    set(native nullptr)
    if(${isa}_native AND role STREQUAL Rung)
        set(native "IN_THE_APP(&native::${id}::${type})")
    elseif(${isa}_native)
        set(native "&native::${id}::${type}")
    endif()
    list(TRANSFORM ${isa}_NEEDS PREPEND Feature:: OUTPUT_VARIABLE needs)
    set_property(DIRECTORY APPEND_STRING PROPERTY codes
"namespace native::${id} { extern const Family ${type}; }
namespace model::${id} { extern const Family ${type}; }
namespace built { constexpr Code ${name}{Role::${role}, ElementType::${TYPE}, {${needs}}, \"kernels/${file}\",
    ${native}, IN_THE_APP(&model::${id}::${type})}; }
")
    set_property(DIRECTORY APPEND_STRING PROPERTY code_list " \\\n    use(${name}, \"kernels/${file}\")")
endfunction()

# tuned/ID.cpp, which defines a Family for each of the types.
function(add_tuned id isa)
    if(${isa}_native)
        compile_code(gemmscope_tuned native ${id} ${isa} kernels/tuned/${id}.cpp)
    endif()
    compile_code(gemmscope_modelled model ${id} ${isa} kernels/tuned/${id}.cpp)
    foreach(type ${ARGN})
        declare_code(tuned_${id}_${type} Tuned ${id} ${isa} tuned/${id}.cpp ${type})
    endforeach()
endfunction()

# What a rung is optimised with, besides its instruction set's flags.
function(rung_flags result file architecture compiler_id)
    # Loops of a fixed length are unrolled, and the K loop stays as it is written.
    set(flags -O3 -ftree-slp-vectorize)
    if(compiler_id MATCHES Clang)
        list(APPEND flags -mllvm=-unroll-runtime=false)
    endif()
    if(file MATCHES "/naive")
        list(APPEND flags -fno-tree-vectorize -fno-tree-slp-vectorize)
    endif()
    if(architecture STREQUAL x86_64) # as on the model, which is built without FMA
        list(APPEND flags -ffp-contract=off)
    endif()
    # clang would pack A with them, more slowly.
    if(GEMMSCOPE_HAS_NO_SCATTER AND architecture STREQUAL host_architecture)
        list(APPEND flags -mno-scatter -mno-gather)
    endif()
    set(${result} ${flags} PARENT_SCOPE)
endfunction()

# ladder/ISA/NAME.cpp, or NAME_TYPE.cpp for any type but f32.
function(add_rung file)
    string(REGEX REPLACE "^ladder/([a-z0-9]+)/[a-z0-9_]+\\.cpp$" "\\1" isa ${file})
    if(NOT DEFINED ${isa}_SCALING)
        get_property(folders DIRECTORY PROPERTY instruction_sets)
        list(JOIN folders " " folders)
        message(FATAL_ERROR "kernels/${file}: a rung is ladder/FOLDER/NAME.cpp, where NAME has only "
            "a to z, digits and _, and FOLDER is one of: ${folders}")
    endif()
    set(scaling ${${isa}_SCALING})
    set(type f32)
    if(file MATCHES "_(${type_endings})\\.cpp$")
        set(type ${CMAKE_MATCH_1})
    endif()
    string(TOUPPER ${type} TYPE)
    string(REGEX REPLACE "\\.cpp$" "" id ${file})
    string(MAKE_C_IDENTIFIER ${id} id)

    # The file is included inside a namespace, and the system's headers must come before that.
    file(STRINGS ${file} system_includes REGEX "^#include <")
    if((system_includes MATCHES "intrin\\.h" AND NOT "${${isa}_ON}" STREQUAL "GEMMSCOPE_X86") OR
        (system_includes MATCHES "<arm_" AND NOT "${${isa}_ON}" STREQUAL "GEMMSCOPE_ARM"))
        message(FATAL_ERROR "kernels/${file} includes intrinsics that its folder's CPUs do not have.")
    endif()
    list(JOIN system_includes "\n" system_includes)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
    set(wrapped ${CMAKE_CURRENT_BINARY_DIR}/rungs/${id}.h)
    configure_file(run/rung.cpp.in ${wrapped} @ONLY)

    rung_flags(flags ${file} "${host_architecture}" ${CMAKE_CXX_COMPILER_ID})
    if(${isa}_native)
        compile_code(gemmscope_ladder native ${id} ${isa} ${wrapped} ${flags})
    endif()
    compile_code(gemmscope_modelled model ${id} ${isa} ${wrapped})
    declare_code(${id} Rung ${id} ${isa} ${file} ${type})
    if(GEMMSCOPE_APP)
        string(COMPARE EQUAL ${scaling} Sme streams)
        configure_file(listing/rung.cpp.in listings/${id}.cpp @ONLY)
        add_listings(${file} ${isa} ${CMAKE_CURRENT_BINARY_DIR}/listings/${id}.cpp)
    endif()
endfunction()

# run/any_tile.h, the rung around a user's microkernel.
function(add_any_tile)
    set(file run/any_tile.h)
    set(system_includes "#include \"kernels/run/wrapped_microkernel.h\"")
    set(scaling Fixed)
    set(type f32)
    set(TYPE F32)
    set(wrapped ${CMAKE_CURRENT_BINARY_DIR}/rungs/any_tile.h)
    configure_file(run/rung.cpp.in ${wrapped} @ONLY)
    rung_flags(flags ${file} "${host_architecture}" ${CMAKE_CXX_COMPILER_ID})
    compile_code(gemmscope_ladder native any_tile scalar ${wrapped} ${flags})
    compile_code(gemmscope_modelled model any_tile scalar ${wrapped})
endfunction()

function(write_built_code)
    get_property(codes DIRECTORY PROPERTY codes)
    get_property(code_list DIRECTORY PROPERTY code_list)
    configure_file(plan/built_code.h.in built_code.h @ONLY)
endfunction()
