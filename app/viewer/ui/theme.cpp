#include "viewer/ui/theme.hpp"

#include <imgui.h>

#include <array>

#include "scene/draw/font.hpp"

namespace foothold::viewer::theme {

void style_imgui(float font_size) {
    // Latin, Greek and Cyrillic; punctuation; arrows and mathematics; shapes; U+FFFD.
    static constexpr std::array<ImWchar, 13> ranges{0x20,   0x24F,  0x370,  0x4FF,  0x2010, 0x2027, 0x2190,
                                                    0x2265, 0x25A0, 0x25CF, 0xFFFD, 0xFFFD, 0};
    const std::span<const unsigned char> file = scene::font_file(false);
    ImFontConfig config;
    config.FontDataOwnedByAtlas = false;  // So it only reads them.
    config.OversampleH = 1;
    config.PixelSnapH = true;
    ImFontAtlas& fonts = *ImGui::GetIO().Fonts;
    fonts.Clear();
    fonts.AddFontFromMemoryTTF(const_cast<unsigned char*>(file.data()), static_cast<int>(file.size()),
                               font_size, &config, ranges.data());

    ImGuiStyle& style = ImGui::GetStyle() = ImGuiStyle();
    style.WindowPadding = {14, 12};
    style.FramePadding = {8, 4};
    style.ItemSpacing = {8, 6};
    style.CellPadding = {6, 2};
    style.FrameRounding = 5;
    style.WindowBorderSize = 0;
    style.ScaleAllSizes(font_size / panel_font_size);
    const auto paint = [&](scene::Colour colour, std::initializer_list<ImGuiCol> parts) {
        for (const ImGuiCol part : parts)
            style.Colors[part] = ImColor(colour.red, colour.green, colour.blue, colour.opacity);
    };
    paint(ink, {ImGuiCol_Text});
    paint(faint, {ImGuiCol_TextDisabled});
    paint(panel, {ImGuiCol_WindowBg, ImGuiCol_PopupBg, ImGuiCol_ScrollbarBg});
    paint(raised, {ImGuiCol_FrameBg, ImGuiCol_Button, ImGuiCol_Header});
    paint(edge,
          {ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_ButtonHovered, ImGuiCol_ButtonActive,
           ImGuiCol_HeaderHovered, ImGuiCol_HeaderActive, ImGuiCol_ScrollbarGrab, ImGuiCol_Separator});
    paint(accent, {ImGuiCol_CheckMark});
    paint(accent.faded(0.3F), {ImGuiCol_TextSelectedBg});
    paint({}, {ImGuiCol_NavHighlight});
}

}  // namespace foothold::viewer::theme
