#pragma once
#include "viewer/editor/recovery.hpp"
#include "viewer/screens/screens.hpp"

namespace foothold::viewer {

/// Painting is in editor.cpp, and the commands and their dialogs are in editor_commands.cpp.
class EditorScreen final : public Screen {
public:
    EditorScreen(App& app, Document document);

    [[nodiscard]] std::string title() const override;
    bool take(const Stroke& stroke) override;
    void update() override;
    void draw() override;
    void step_aside() override;
    void lose_focus() override { step_aside(); }
    bool may_close() override;

    /// Asks about each in turn.
    void offer_recovery(std::vector<std::filesystem::path> copies);

private:
    struct Command {
        std::string_view label;
        std::string_view shortcut;  ///< A Stroke::symbol.
        Action run;                 ///< Null while it cannot be done.
        bool has_button = false;
    };

    [[nodiscard]] const session::Editing& editing() const;
    [[nodiscard]] Draft& draft() { return document_.draft(); }
    [[nodiscard]] std::string file_name() const;

    void choose_brush();
    void paint();
    void keep_recovery();
    void draw_top_bar(Box room);
    void draw_side_bar(Box room);
    void draw_remarks(Box room);
    void draw_board(const Box& room);

    [[nodiscard]] std::vector<Command> commands();
    void open_menu();
    void test();
    void ask_for_text(const std::string& heading, std::string session::LevelText::*part);
    void replace_document(Document document);
    /// `then` is run once nothing would be lost by it.
    void settle_changes(const Action& then);
    void save(const Action& then);
    void save_as(std::size_t format, const Action& then);
    void write(const std::filesystem::path& path, std::size_t format, const Action& then);
    void open_file();
    void choose_export();
    [[nodiscard]] std::filesystem::path folder() const;

    Document document_;
    Recovery recovery_;
    int kept_revision_ = 0;
    double kept_time_ = 0;
    int brush_ = 0;
    Cell cursor_;
    std::optional<Cell> last_painted_;
    std::optional<Key> painting_key_;  ///< While it is held.
    bool is_rubbing_out_ = false;      ///< With that key.
    bool is_dragging_ = false;
    std::vector<scene::Scene> icons_;  ///< By brush.
    std::string pictured_text_;
    scene::Scene picture_;
    Box board_;  ///< Where it was last drawn.
};

/// A dialog for typing or picking a file, which stays open for `chosen` to close.
void open_file_chooser(App& app, const std::string& verb, const std::filesystem::path& start,
                       const std::function<void(const std::filesystem::path&)>& chosen);

}  // namespace foothold::viewer
