#pragma once
#include <cstdint>
#include <memory>
#include <vector>

#include "runner/rules/state.hpp"

namespace foothold::runner {

/// Work is counted in ticks of the engine, never in time.
using Work = std::int64_t;

struct SearchOptions {
    std::uint64_t seed = 0;  ///< For the search's own chances. The draws of play come from the state.
    /// Above 0, the aim is not to win but to last this long with little ado, and lose no way to any gold.
    Tick ticks_to_last = 0;
    /// Each attempt may keep twice the states of the one before, up to `most_bytes`. It skips this many.
    int first_attempt = 0;
    std::size_t most_bytes = 32U << 20U;  ///< For the states. The queues take up to half as much again.
    bool may_dig = true;
    /// He stands for this many ticks before each change of key, as a person does.
    std::uint8_t hesitation = 0;
};

enum class SearchStatus : std::uint8_t {
    searching,  ///< The budget is spent; call advance() again.
    found,
    exhausted,  ///< Every move was tried. That is no proof, as moves are whole cells and like states are
                ///< merged.
};

/// Finds the keys that win a level, by best-first search of the real engine, a slice at a time.
///
/// It keeps a queue for each amount of gold left and shares its work among them, so that a wrong order of
/// collection cannot hold it. A queue favours states that are near gold and unlike those seen so far. When an
/// attempt has used up its memory, the next begins afresh with other weights. The result does not depend on
/// how the work is sliced.
class Search {
public:
    /// `board` must outlive it.
    [[nodiscard]] static std::unique_ptr<Search> on(const Board& board);
    virtual ~Search() = default;

    /// Drops any search in progress. It takes its draws from `root`'s generator, and never chooses them.
    virtual void start(const State& root, const SearchOptions& options) = 0;
    /// What one state's moves take beyond the budget comes off the next.
    virtual SearchStatus advance(Work budget) = 0;
    /// A key for each tick from the root. Until the aim is found, they lead to the best state so far.
    [[nodiscard]] virtual std::vector<Key> keys() const = 0;
    /// Since start().
    [[nodiscard]] virtual Work work() const = 0;
};

}  // namespace foothold::runner
