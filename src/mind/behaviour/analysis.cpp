#include <foothold/assembler.hpp>

#include "mind/behaviour/code.hpp"
#include "mind/behaviour/shipped.hpp"

namespace foothold::mind {
namespace {

using Node = std::uint32_t;

/// The register is 0, 1 or more. A set of these has a bit for each.
constexpr int value_kinds = 3;
constexpr unsigned zero_or_one = 0b011;
constexpr unsigned any_value = 0b111;

unsigned only(int value) {
    return 1U << std::min(value, value_kinds - 1);
}

/// Where a monster can go. There is a node for each line and kind of value, and after those, one for each
/// pool: the lines between which COPY and SWAP move instructions.
class Flow {
public:
    struct Edge {
        Node to = 0;
        bool yields = false;
    };

    Flow(const Program& program, const InstructionSet& set)
        : code_(program.code()), set_(set), lines_(code_.instructions.size()), edges_(size()) {
        find_pools();
        for (std::size_t index = 0; index < lines_.size(); ++index) {
            for (int value = 0; value < value_kinds; ++value) add_edges(static_cast<Line>(index), value);
        }
    }

    [[nodiscard]] std::size_t size() const { return lines_.size() * (value_kinds + 1); }
    [[nodiscard]] const std::vector<Edge>& edges(Node node) const { return edges_[node]; }
    /// Nothing for a pool.
    [[nodiscard]] std::optional<Line> line_of(Node node) const {
        if (node / value_kinds >= lines_.size()) return std::nullopt;
        return static_cast<Line>(node / value_kinds);
    }
    /// An instruction reads or writes it.
    [[nodiscard]] bool is_data(Line line) const { return lines_[line].is_data; }

private:
    struct Facts {
        Line parent = 0;  ///< Towards the line that stands for its pool.
        bool is_data = false;
        bool is_stored = false;
        bool is_replaced = false;
        bool pool_halts = false;   ///< Only for the line that stands for a pool, as is the next.
        bool pool_passes = false;  ///< Something in it goes on to the next line without yielding.
    };

    Line pool_of(Line line) {
        while (lines_[line].parent != line) line = lines_[line].parent = lines_[lines_[line].parent].parent;
        return line;
    }
    [[nodiscard]] Node node_of_pool(Line pool) const { return lines_.size() * value_kinds + pool; }

    void find_pools() {
        for (std::size_t line = 0; line < lines_.size(); ++line)
            lines_[line].parent = static_cast<Line>(line);
        for (const auto [op, number, line, other] : code_.instructions) {
            if (is_jump(op) || !names_lines(set_[op].operands)) continue;
            lines_[line].is_data = true;
            lines_[line].is_stored |= op == Op::store;
            if (op != Op::copy && op != Op::swap) continue;
            lines_[line].is_replaced |= op == Op::swap;
            lines_[other].is_data = lines_[other].is_replaced = true;
            const Line pool = pool_of(line);
            lines_[pool_of(other)].parent = pool;
        }
        for (std::size_t line = 0; line < lines_.size(); ++line) {
            const Instruction& instruction = code_.instructions[line];
            const Op op = instruction.op;
            const Line pool = pool_of(static_cast<Line>(line));
            lines_[pool].pool_halts |= op == Op::halt;
            lines_[pool].pool_passes |= lines_[line].is_stored || (op != Op::halt && op != Op::jump);
            if (is_jump(op) && lines_[line].is_data) link(node_of_pool(pool), instruction.line, any_value);
        }
    }

    void link(Node from, Line to, unsigned values, bool yields = false) {
        for (int value = 0; value < value_kinds; ++value) {
            if ((values & only(value)) != 0) edges_[from].push_back({Node{to} * value_kinds + value, yields});
        }
    }

    void add_edges(Line line, int value) {
        const Node node = Node{line} * value_kinds + value;
        const Line next = code_.after(line);
        if (lines_[line].is_replaced) {
            const Line pool = pool_of(line);
            edges_[node].push_back({node_of_pool(pool)});
            if (lines_[pool].pool_passes || lines_[pool].pool_halts)
                link(node, next, any_value, !lines_[pool].pool_passes);
            return;
        }
        if (lines_[line].is_stored) link(node, next, any_value);

        const auto [op, number, target, other] = code_.instructions[line];
        const bool jumps =
            op == Op::jump || (op == Op::jumpif_0 && value == 0) || (op == Op::jumpif_1 && value == 1);
        const unsigned values = op == Op::set                            ? only(number)
                                : set_[op].answer == Answer::none        ? only(value)
                                : set_[op].answer == Answer::zero_or_one ? zero_or_one
                                                                         : any_value;
        link(node, jumps ? target : next, values, op == Op::halt);
    }

    const Program::Code& code_;
    const InstructionSet& set_;
    std::vector<Facts> lines_;
    std::vector<std::vector<Edge>> edges_;
};

std::vector<Node> reached_nodes(const Flow& flow) {
    std::vector<bool> is_reached(flow.size());
    std::vector<Node> reached{0};
    is_reached[0] = true;
    for (std::size_t i = 0; i < reached.size(); ++i) {
        for (const Flow::Edge edge : flow.edges(reached[i])) {
            if (!is_reached[edge.to]) reached.push_back(edge.to);
            is_reached[edge.to] = true;
        }
    }
    return reached;
}

/// Tarjan's strongly connected components of the edges that do not yield, with a stack of its own.
class LoopFinder {
public:
    explicit LoopFinder(const Flow& flow) : flow_(flow), marks_(flow.size()) {}

    void search_from(Node root, std::vector<Flaw>& loops) {
        if (marks_[root].order == 0) enter(root);
        while (!path_.empty()) {
            const Node node = path_.back();
            Mark& mark = marks_[node];
            if (mark.edges_done == flow_.edges(node).size()) {
                path_.pop_back();
                if (mark.lowest == mark.order) close(node, loops);
                continue;
            }
            const Flow::Edge edge = flow_.edges(node)[mark.edges_done];
            if (!edge.yields && marks_[edge.to].order == 0) {
                enter(edge.to);
                continue;
            }
            ++mark.edges_done;
            if (edge.yields || marks_[edge.to].is_closed) continue;
            mark.lowest = std::min(mark.lowest, marks_[edge.to].lowest);
            mark.is_on_loop = true;
        }
    }

private:
    struct Mark {
        std::uint32_t order = 0;  ///< From 1; 0 until it is entered.
        std::uint32_t lowest = 0;
        std::uint32_t edges_done = 0;
        bool is_closed = false;
        bool is_on_loop = false;
    };

    void enter(Node node) {
        marks_[node].order = marks_[node].lowest = ++entered_;
        path_.push_back(node);
        open_.push_back(node);
    }

    void close(Node root, std::vector<Flaw>& loops) {
        Flaw loop{Flaw::Kind::loop_without_halt, max_instructions, 0};
        for (; !marks_[root].is_closed; open_.pop_back()) {
            marks_[open_.back()].is_closed = true;
            const std::optional<Line> line = flow_.line_of(open_.back());
            loop.first = std::min(loop.first, line.value_or(loop.first));
            loop.last = std::max(loop.last, line.value_or(loop.last));
        }
        if (marks_[root].is_on_loop) loops.push_back(loop);
    }

    const Flow& flow_;
    std::vector<Mark> marks_;
    std::vector<Node> path_;
    std::vector<Node> open_;
    std::uint32_t entered_ = 0;
};

/// One loop is found again for each kind of value that can go round it.
std::vector<Flaw> loops_in(const Flow& flow, std::span<const Node> reached) {
    std::vector<Flaw> found;
    LoopFinder finder(flow);
    for (const Node node : reached) finder.search_from(node, found);
    std::ranges::stable_sort(found, {}, &Flaw::first);
    std::vector<Flaw> loops;
    for (const Flaw& loop : found) {
        if (loops.empty() || loop.first > loops.back().last) loops.push_back(loop);
        loops.back().last = std::max(loops.back().last, loop.last);
    }
    return loops;
}

}  // namespace

std::vector<Flaw> analyse(const Program& program, const InstructionSet& set) {
    const Flow flow(program, set);
    const std::vector<Node> reached = reached_nodes(flow);
    std::vector<Flaw> flaws = loops_in(flow, reached);

    std::vector<bool> is_run(program.instructions().size());
    for (const Node node : reached) {
        if (const std::optional<Line> line = flow.line_of(node)) is_run[*line] = true;
    }
    bool was_dead = false;
    for (std::size_t index = 0; index < is_run.size(); ++index) {
        const auto line = static_cast<Line>(index);
        const bool is_dead = !is_run[line] && !flow.is_data(line);
        if (is_dead && !was_dead) flaws.push_back({Flaw::Kind::dead_code, line});
        if (is_dead) flaws.back().last = line;
        was_dead = is_dead;
    }
    std::ranges::stable_sort(flaws, {}, &Flaw::first);
    return flaws;
}

}  // namespace foothold::mind
