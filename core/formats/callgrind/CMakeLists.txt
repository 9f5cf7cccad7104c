pclens_add_library(callgrind
    SOURCES
        call_graph.cpp callgrind_reader.cpp cost_store.cpp cost_tally.cpp cycles.cpp doubts.cpp flows.cpp header.cpp
        names.cpp outlets.cpp parser.cpp router.cpp sample_writer.cpp stack_estimator.cpp
    PUBLIC pclens_model
    PRIVATE pclens_frame_names)
