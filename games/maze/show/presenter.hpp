#pragma once
#include <foothold/kit/show.hpp>

namespace foothold::maze {

[[nodiscard]] std::unique_ptr<session::Presenter> make_presenter(const session::Setup& setup);

}  // namespace foothold::maze
