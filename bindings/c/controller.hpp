#pragma once
#include <foothold/foothold.h>

#include <foothold/body.hpp>
#include <foothold/controller.hpp>
#include <memory>

namespace foothold::c {

/// The built-in body, with what it was made from, which a check needs.
struct BuiltIn {
    BodySpec spec;
    Level level;
    Body body{spec, level};
};

}  // namespace foothold::c

/// Copies share what `any` refers to, so handles may be destroyed in any order.
struct foothold_controller {
    std::shared_ptr<void> owner;
    foothold::AnyController any;
    foothold::c::BuiltIn* built_in = nullptr;  ///< Null for callbacks.
};
