#include <foothold/kit/session.hpp>

namespace foothold::session {

struct LocalHub::Exchange {
    std::vector<Seat> seats;
    std::vector<Command> gathered;
    std::vector<Command> sealed;
    int clients = 0;
    int senders = 0;           ///< Of what is gathered.
    std::int64_t packets = 0;  ///< Sealed so far.

    void gather(std::span<const SeatCommand> commands) {
        for (const auto [seat, command] : commands)
            gathered[seat] = command < seats[seat].commands ? command : 0;
        if (++senders == clients) seal();
    }

    /// A client takes each packet before it sends again, so the last is the only one that can be wanted.
    void seal() {
        sealed.swap(gathered);
        std::ranges::fill(gathered, 0);
        senders = 0;
        ++packets;
    }
};

class LocalHub::Client final : public Link {
public:
    explicit Client(std::shared_ptr<Exchange> exchange) : exchange_(std::move(exchange)) {
        ++exchange_->clients;
    }

    void send(Tick /*tick*/, std::span<const SeatCommand> commands) override { exchange_->gather(commands); }

    bool receive(std::span<Command> packet) override {
        if (received_ == exchange_->packets) return false;
        std::ranges::copy(exchange_->sealed, packet.begin());
        ++received_;
        return true;
    }

private:
    std::shared_ptr<Exchange> exchange_;
    std::int64_t received_ = 0;
};

LocalHub::LocalHub(std::span<const Seat> seats)
    : exchange_(std::make_shared<Exchange>(Exchange{{seats.begin(), seats.end()},
                                                    std::vector<Command>(seats.size()),
                                                    std::vector<Command>(seats.size())})) {}

std::unique_ptr<Link> LocalHub::connect() {
    return std::make_unique<Client>(exchange_);
}

}  // namespace foothold::session
