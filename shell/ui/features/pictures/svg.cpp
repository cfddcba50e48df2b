#include <fmt/format.h>

#include <array>
#include <utility>

#include "trace/records/spelling.h"
#include "ui/features/pictures/diagram.h"

namespace glassjar::ui {
namespace {

constexpr float kBorder = 16;
constexpr float kBaseline = 4.5F;

std::string as_xml_text(std::string_view raw) {
  // XML has no way to write the last two.
  constexpr std::pair<std::string_view, std::string_view> kEscapes[] = {
      {"&", "&amp;"}, {"<", "&lt;"}, {">", "&gt;"}, {"\uFFFE", "\\ufffe"}, {"\uFFFF", "\\uffff"}};
  std::string text = printable(raw);
  for (const auto& [from, to] : kEscapes) {
    for (size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
      text.replace(at, from.size(), to);
    }
  }
  return text;
}

struct Writer {
  const std::function<uint32_t(Paint)>& color_of;
  const Ruler& ruler;

  std::string operator()(const Diagram::Box& box) const {
    const float inset = box.is_outline ? 0.5F : 0;
    return fmt::format(R"(<rect x="{:g}" y="{:g}" width="{:g}" height="{:g}" rx="{:g}" {}="#{:06x}" opacity="{:g}"/>)",
                       box.left + inset, box.top + inset, box.width - 2 * inset, box.height - 2 * inset, box.rounding,
                       box.is_outline ? "stroke" : "fill", color_of(box.paint), box.opacity);
  }

  std::string operator()(const Diagram::Line& line) const {
    std::string points;
    for (const auto [x, y] : line.points) points += fmt::format("{:g},{:g} ", x + 0.5F, y + 0.5F);
    return fmt::format(R"(<polyline points="{}" {}="#{:06x}"{}/>)", points, line.is_filled ? "fill" : "stroke",
                       color_of(line.paint), line.is_dashed ? R"( stroke-dasharray="5 3")" : "");
  }

  // Whoever opens the file may lack our fonts, so each text is held to the width that it was laid out with. For viewers
  // that ignore that, the fonts that stand in are no wider than ours.
  std::string operator()(const Diagram::Label& label) const {
    constexpr std::array kFonts{
        "", R"( font-size="13" font-weight="600")",
        R"( font-size="11.7" font-family="'JetBrains Mono', Menlo, Consolas, 'Liberation Mono', monospace")"};
    constexpr std::array kAnchors{"", R"( text-anchor="middle")", R"( text-anchor="end")"};
    return fmt::format(
        R"(<text x="{:g}" y="{:g}" textLength="{:.1f}" lengthAdjust="spacingAndGlyphs" fill="#{:06x}"{}{}>{}</text>)",
        label.at.x, label.at.y + kBaseline, ruler.width(label.pen.face, label.text), color_of(label.pen.paint),
        kFonts.at(std::to_underlying(label.pen.face)), kAnchors.at(std::to_underlying(label.pen.align)),
        as_xml_text(label.text));
  }
};

}  // namespace

std::string to_svg(const Diagram& diagram, std::string_view title, const std::function<uint32_t(Paint)>& color_of) {
  const float width = diagram.width + 2 * kBorder;
  const float height = diagram.height + 2 * kBorder;
  const Writer writer{color_of, diagram.ruler};
  std::string svg = fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0:g}" height="{1:g}" viewBox="{2:g} {2:g} {0:g} {1:g}" )"
      R"(role="img" fill="none" xml:space="preserve" font-size="12.4" )"
      R"(font-family="Inter, Helvetica, Arial, 'Liberation Sans', sans-serif">)"
      "\n<title>{3}</title>\n{4}\n",
      width, height, -kBorder, as_xml_text(title),
      writer(Diagram::Box{-kBorder, -kBorder, width, height, Paint::pane}));
  for (const Diagram::Shape& shape : diagram.shapes) svg += std::visit(writer, shape) + '\n';
  return svg + "</svg>\n";
}

}  // namespace glassjar::ui
