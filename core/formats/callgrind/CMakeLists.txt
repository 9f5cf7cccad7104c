pclens_add_library(callgrind
    SOURCES
        call_graph.cpp callgrind_reader.cpp cycles.cpp doubts.cpp header.cpp outlets.cpp parser.cpp stack_estimator.cpp
    PUBLIC pclens_model)
