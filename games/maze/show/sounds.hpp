#pragma once
#include <foothold/kit/sound.hpp>

namespace foothold::maze::sound {

using scene::Sound;
using scene::Wave;

inline const Sound gem{{Wave::triangle, 0, 0.06F, 1175}, {Wave::triangle, 0.05F, 0.16F, 1760}};
inline const Sound heart{
    {Wave::sine, 0, 0.1F, 523}, {Wave::sine, 0.08F, 0.1F, 784}, {Wave::sine, 0.16F, 0.25F, 1047}};
inline const Sound spark{{Wave::saw, 0, 0.12F, 500, 1500, 0.14F}, {Wave::noise, 0, 0.1F, 7000, 3000, 0.08F}};
inline const Sound bolt{{Wave::square, 0, 0.16F, 900, 220, 0.14F}};
inline const Sound charge{{Wave::saw, 0, 0.09F, 150, 240, 0.14F}};
inline const Sound banish{{Wave::noise, 0, 0.2F, 3000, 400, 0.2F},
                          {Wave::sine, 0.03F, 0.3F, 300, 1400, 0.2F}};
inline const Sound wound{{Wave::noise, 0, 0.15F, 1200, 200, 0.35F}, {Wave::square, 0, 0.3F, 260, 90, 0.22F}};
inline const Sound hoot{{Wave::sine, 0, 0.14F, 440, 400}, {Wave::sine, 0.2F, 0.3F, 415, 350}};
inline const Sound gate{{Wave::noise, 0.1F, 0.5F, 300, 900, 0.15F},
                        {Wave::triangle, 0.15F, 0.2F, 392},
                        {Wave::triangle, 0.3F, 0.2F, 587},
                        {Wave::triangle, 0.45F, 0.45F, 784}};
inline const Sound won{{Wave::triangle, 0, 0.14F, 587},
                       {Wave::triangle, 0.12F, 0.14F, 740},
                       {Wave::triangle, 0.24F, 0.14F, 880},
                       {Wave::triangle, 0.36F, 0.6F, 1175},
                       {Wave::sine, 0.36F, 0.6F, 294}};
inline const Sound lost{{Wave::triangle, 0.25F, 0.25F, 349},
                        {Wave::triangle, 0.5F, 0.25F, 294},
                        {Wave::triangle, 0.75F, 0.7F, 220, 196}};

}  // namespace foothold::maze::sound
