find_package(fmt REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc)
find_package(tl-expected REQUIRED)
find_package(tomlplusplus REQUIRED)

foothold_layer(formats
    SOURCES
        error.cpp
        input/built_in.cpp input/source.cpp input/suggest.cpp input/toml.cpp input/tree.cpp input/unicode.cpp
    USES body
    LIBRARIES fmt::fmt tl::expected)
target_link_libraries(foothold_formats PRIVATE ICU::uc tomlplusplus::tomlplusplus)

target_sources(foothold_formats PRIVATE body/body_file.cpp body/jump_solver.cpp body/settings.cpp proof/proof_file.cpp)

include(embed.cmake)
foothold_embed(foothold_formats bodies legends)
