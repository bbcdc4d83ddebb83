#pragma once
#include <array>

#include <foothold/kit/scene.hpp>

/// The hues are Okabe and Ito's, which stay apart under each kind of colour blindness. No meaning rests on
/// hue alone: each also has its own shape or pattern.
namespace foothold::scene::theme {

inline constexpr Colour paper{255, 255, 255};
inline constexpr Colour ink{30, 36, 48};
inline constexpr Colour faint_ink{100, 110, 128};
inline constexpr Colour rule{205, 212, 223};

inline constexpr Colour sky{243, 246, 251};
inline constexpr Colour grid{231, 236, 244};
inline constexpr Colour rock{72, 82, 102};
inline constexpr Colour rock_seam{80, 90, 111};
inline constexpr Colour plank{158, 122, 82};
inline constexpr Colour ice{166, 216, 238};

inline constexpr Colour blue{0, 114, 178};
inline constexpr Colour sky_blue{86, 180, 233};
inline constexpr Colour green{0, 158, 115};
inline constexpr Colour bright_green{38, 208, 156};
inline constexpr Colour yellow{245, 214, 60};
inline constexpr Colour orange{230, 159, 0};
inline constexpr Colour vermilion{213, 94, 0};
inline constexpr Colour purple{176, 80, 144};

/// What an animation's palette always holds, whichever frames it is drawn from.
inline constexpr std::array inks{paper, ink,          faint_ink, rule,   sky,       grid,
                                 rock,  rock_seam,    plank,     ice,    blue,      sky_blue,
                                 green, bright_green, yellow,    orange, vermilion, purple};

inline constexpr Font title{20, true};
inline constexpr Font plain{14};
inline constexpr Font label{13, true};
inline constexpr Font small{11};

}  // namespace foothold::scene::theme
