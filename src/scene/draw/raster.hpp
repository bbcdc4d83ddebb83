#pragma once
#include "scene/draw/image.hpp"
