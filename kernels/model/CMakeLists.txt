# A folder of its own, so that the files of isa/ are compiled here without their -m flags.
file(GLOB bodies CONFIGURE_DEPENDS ../isa/*/*.cpp)

add_kernel_objects(gemmscope_model processor.cpp ${bodies})
target_compile_definitions(gemmscope_model PRIVATE GEMMSCOPE_MODEL GEMMSCOPE_BACKEND=model)
# The model decides for itself which multiplications are fused.
target_compile_options(gemmscope_model PRIVATE -ffp-contract=off)
set_source_files_properties(${bodies} PROPERTIES COMPILE_OPTIONS -Os)
