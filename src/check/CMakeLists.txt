add_library(foothold_check INTERFACE)
