pclens_add_test(manual
    SOURCES markdown.cpp stand_ins.cpp ../core/call_graph_formats/database.cpp
    LIBRARIES pclens_session)
target_compile_definitions(manual_test PRIVATE PCLENS_PROGRAM="$<TARGET_FILE:pclens>")
