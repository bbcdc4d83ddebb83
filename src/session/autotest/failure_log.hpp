#pragma once
#include <foothold/kit/autotest.hpp>
#include <tuple>

namespace foothold::session {

/// Groups the failures of an autotest, and keeps their replays.
class FailureLog {
public:
    /// Both must outlive it.
    FailureLog(const Game& game, const AutotestRequest& request) : game_(game), request_(request) {}

    [[nodiscard]] bool wants_replay_of(const Failure& failure) const;
    /// `replay` is a file's bytes, or empty for none.
    void add(Failure failure, std::string_view replay = {});

    [[nodiscard]] int size() const { return report_.lost + report_.faults; }
    /// Once only.
    [[nodiscard]] AutotestReport close(const AutotestTotals& totals);

private:
    using Kind = std::tuple<Mishap, std::string, std::string>;

    [[nodiscard]] static Kind kind_of(const Failure& failure);
    /// Gives the file's path, or an empty one if it could not be written.
    std::filesystem::path keep(const std::string& stem, std::string_view extension, std::string_view bytes);

    const Game& game_;
    const AutotestRequest& request_;
    std::map<Kind, FailureGroup> groups_;
    std::uintmax_t bytes_kept_ = 0;
    bool is_any_unrecorded_ = false;
    AutotestReport report_;
};

}  // namespace foothold::session
