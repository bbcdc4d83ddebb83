# An unoptimised build spends most of its time on the standard headers, so this has each large layer read them once.
# The ordinary builds still show that each file includes what it needs.
function(precompile_standard_headers)
    foreach(layer foothold_nav foothold_check)
        target_precompile_headers(${layer} PRIVATE
            <algorithm> <array> <cmath> <functional> <memory> <optional> <span> <string> <vector>)
    endforeach()
endfunction()
cmake_language(DEFER CALL precompile_standard_headers)
