// The words for results, and the proof that the numbers of the two interfaces agree.
#include <foothold/foothold.h>

#include <foothold/check.hpp>
#include <foothold/nav.hpp>

namespace foothold {
namespace {

template <class Value>
constexpr bool is(int number, Value value) {
    return number == static_cast<int>(value);
}

static_assert(is(FOOTHOLD_LEFT, button::left) && is(FOOTHOLD_RIGHT, button::right) &&
              is(FOOTHOLD_UP, button::up) && is(FOOTHOLD_DOWN, button::down) &&
              is(FOOTHOLD_JUMP, button::jump) && is(FOOTHOLD_A, button::a) && is(FOOTHOLD_B, button::b) &&
              is(FOOTHOLD_C, button::c));
static_assert(is(FOOTHOLD_SOLID, material::solid) && is(FOOTHOLD_ONE_WAY, material::one_way) &&
              is(FOOTHOLD_NO_DROP, material::no_drop) && is(FOOTHOLD_LADDER, material::ladder) &&
              is(FOOTHOLD_ROPE, material::rope) && is(FOOTHOLD_DEADLY, material::deadly) &&
              is(FOOTHOLD_WATER, material::water) && is(FOOTHOLD_ICE, material::ice));
static_assert(is(FOOTHOLD_SUPPORT_GROUND, Support::ground) && is(FOOTHOLD_SUPPORT_HOLD, Support::hold));
static_assert(is(FOOTHOLD_EDGE_OPEN, Edge::open) && is(FOOTHOLD_EDGE_WRAP, Edge::wrap));
static_assert(is(FOOTHOLD_MOVE_FIRST, Integration::move_first) && is(FOOTHOLD_HALVES, Integration::halves));
static_assert(is(FOOTHOLD_VERDICT_PASS, Verdict::pass) && is(FOOTHOLD_VERDICT_UNKNOWN, Verdict::unknown));
static_assert(is(FOOTHOLD_STATUS_IDLE, Status::idle) && is(FOOTHOLD_STATUS_PLANNING, Status::planning) &&
              is(FOOTHOLD_STATUS_MOVING, Status::moving) && is(FOOTHOLD_STATUS_WAITING, Status::waiting) &&
              is(FOOTHOLD_STATUS_RESCUING, Status::rescuing) &&
              is(FOOTHOLD_STATUS_ARRIVED, Status::arrived) &&
              is(FOOTHOLD_STATUS_UNREACHABLE, Status::unreachable) &&
              is(FOOTHOLD_STATUS_GAVE_UP, Status::gave_up) && is(FOOTHOLD_STATUS_LOST, Status::lost) &&
              is(FOOTHOLD_STATUS_FAILED, Status::failed));
static_assert(
    is(FOOTHOLD_REASON_NONE, Reason::none) && is(FOOTHOLD_REASON_MAP_UNFINISHED, Reason::map_unfinished) &&
    is(FOOTHOLD_REASON_SEARCHING, Reason::searching) &&
    is(FOOTHOLD_REASON_PARTIAL_ROUTE, Reason::partial_route) &&
    is(FOOTHOLD_REASON_OWN_MOVE, Reason::own_move) && is(FOOTHOLD_REASON_PLATFORM, Reason::platform) &&
    is(FOOTHOLD_REASON_OFF_PLAN, Reason::off_plan) && is(FOOTHOLD_REASON_NO_LANDING, Reason::no_landing) &&
    is(FOOTHOLD_REASON_NO_ROUTE, Reason::no_route) && is(FOOTHOLD_REASON_NO_FOOTHOLD, Reason::no_foothold) &&
    is(FOOTHOLD_REASON_CORNERED, Reason::cornered) && is(FOOTHOLD_REASON_MOVE_FAILED, Reason::move_failed) &&
    is(FOOTHOLD_REASON_HURT, Reason::hurt) && is(FOOTHOLD_REASON_SMALL_BUDGET, Reason::small_budget) &&
    is(FOOTHOLD_REASON_BAD_ARGUMENT, Reason::bad_argument) &&
    is(FOOTHOLD_REASON_BAD_WORLD, Reason::bad_world) &&
    is(FOOTHOLD_REASON_NOT_DETERMINISTIC, Reason::not_deterministic) &&
    is(FOOTHOLD_REASON_NOT_FINITE, Reason::not_finite) &&
    is(FOOTHOLD_REASON_NEVER_LANDS, Reason::never_lands));
static_assert(is(FOOTHOLD_HARMLESS_SLACK, harmless_slack) && is(FOOTHOLD_SOUND_SLACK, sound_slack) &&
              is(FOOTHOLD_AMPLE_SLACK, ample_slack));
static_assert(is(FOOTHOLD_MOVE_LEAP, MoveType::leap) && is(FOOTHOLD_MOVE_OWN, MoveType::own));
static_assert(is(FOOTHOLD_INK_LEAP, Ink::leap) && is(FOOTHOLD_INK_BUDGET, Ink::budget));

}  // namespace
}  // namespace foothold

int32_t foothold_abi() {
    return FOOTHOLD_ABI;
}

const char* foothold_result_text(foothold_result result) {
    switch (result) {
        case FOOTHOLD_OK:
            return "no error";
        case FOOTHOLD_NULL_POINTER:
            return "a pointer or a callback that is needed is null";
        case FOOTHOLD_STALE_ID:
            return "there is no such agent, kind, move or monster: it was removed, or never added";
        case FOOTHOLD_WRONG_SIZE:
            return "a size is wrong: a state has its controller's size, from 1 to 4,096 bytes, "
                   "a stride is no less, and a list has 1 to 16 million entries";
        case FOOTHOLD_NOT_FINITE:
            return "a number is NaN or infinite";
        case FOOTHOLD_OUT_OF_RANGE:
            return "a value is outside what foothold.h allows for it";
        case FOOTHOLD_BAD_WORLD:
            return "the world needs finite bounds and cells that are not empty, at most 16 million cells, "
                   "1 to 256 layers, and at most 65,535 carriers, each with a finite box and a true period";
        case FOOTHOLD_BAD_BODY:
            return "the body or its grid is not valid; `why` names the fault";
        case FOOTHOLD_NOT_BUILT_IN:
            return "only the built-in body has cells; change the game's own map instead";
        case FOOTHOLD_DOES_NOT_FIT:
            return "the body does not fit there";
        case FOOTHOLD_NO_ROUTE:
            return "the map, as it now is, has no such route";
        case FOOTHOLD_BUSY:
            return "a navigator or troop cannot be used from its own callbacks; make the call after this one "
                   "returns";
        case FOOTHOLD_INTERRUPTED:
            return "memory ran out or a callback threw; destroy any navigator, grid, search or troop that it "
                   "happened to";
        case FOOTHOLD_SAVE_DAMAGED:
            return "this is not a save, or not a whole one";
        case FOOTHOLD_SAVE_TOO_NEW:
            return "the save is from a later version of Foothold";
        case FOOTHOLD_SAVE_OF_OTHER_WORLD:
            return "the save's bounds, cells, layers or kinds are not this navigator's";
        case FOOTHOLD_SAVE_OF_OTHER_BODY:
            return "a controller or the terrain is not as it was at the save; restore the terrain first";
        case FOOTHOLD_BAD_SCRIPT:
            return "a behaviour or one of its instructions is not valid; `error` names the fault";
        default:
            return "this is not a result of Foothold's";
    }
}
