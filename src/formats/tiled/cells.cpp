#include "formats/tiled/cells.hpp"

#include <modp_b64.h>
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include <bit>
#include <cstring>
#include <span>

namespace foothold::formats {
namespace {

static_assert(std::endian::native == std::endian::little,
              "Tiled's bytes are taken as codes without swapping");

// Each of these gives the number of bytes written, which is all of `out` if there were more; or nothing.
using Unpack = std::optional<std::size_t> (*)(std::string& bytes, std::span<std::byte> out);

std::optional<std::size_t> copy_plain(std::string& bytes, std::span<std::byte> out) {
    const std::size_t size = std::min(bytes.size(), out.size());
    std::memcpy(out.data(), bytes.data(), size);
    return size;
}

std::optional<std::size_t> inflate_zlib_or_gzip(std::string& bytes, std::span<std::byte> out) {
    constexpr int either_header = 32;
    z_stream stream{.next_in = reinterpret_cast<Bytef*>(bytes.data()),
                    .avail_in = static_cast<uInt>(bytes.size()),
                    .next_out = reinterpret_cast<Bytef*>(out.data()),
                    .avail_out = static_cast<uInt>(out.size())};
    if (inflateInit2(&stream, MAX_WBITS + either_header) != Z_OK) return std::nullopt;
    const bool ended = inflate(&stream, Z_FINISH) == Z_STREAM_END;
    inflateEnd(&stream);
    return ended || stream.avail_out == 0 ? std::optional(stream.total_out) : std::nullopt;
}

std::optional<std::size_t> inflate_zstd(std::string& bytes, std::span<std::byte> out) {
    const std::size_t size = ZSTD_decompress(out.data(), out.size(), bytes.data(), bytes.size());
    if (ZSTD_getErrorCode(size) == ZSTD_error_dstSize_tooSmall) return out.size();
    return ZSTD_isError(size) != 0 ? std::nullopt : std::optional(size);
}

std::optional<std::string> from_base64(std::string text) {
    std::erase_if(text, [](char c) { return c == ' ' || c == '\n' || c == '\r' || c == '\t'; });
    std::string bytes(modp_b64_decode_len(text.size()), '\0');
    const std::size_t size = modp_b64_decode(bytes.data(), text.data(), text.size());
    if (size > bytes.size()) return std::nullopt;
    bytes.resize(size);
    return bytes;
}

}  // namespace

std::vector<Code> decode_cells(const Field& layer, const Field& data, std::size_t expected) {
    const bool is_base64 = layer["encoding"].choice({"csv", "base64"}) == 1;
    if (!is_base64) return data.take_packed();

    Unpack unpack = copy_plain;
    if (!layer["compression"].spelling().empty()) {
        unpack =
            layer["compression"].choice({"zlib", "gzip", "zstd"}) == 2 ? inflate_zstd : inflate_zlib_or_gzip;
    }
    std::optional<std::string> bytes = from_base64(data.take_text());
    std::vector<Code> codes(expected + 1);  // The spare one shows that there are too many.
    const auto size = bytes ? unpack(*bytes, std::as_writable_bytes(std::span(codes))) : std::nullopt;
    if (!size || *size % sizeof(Code) != 0) {
        data.fail(bytes ? "the layer's data is damaged or cut short" : "the layer's data is not base64",
                  "restore the file, or save it again from Tiled");
    }
    codes.resize(size.value_or(0) / sizeof(Code));
    return codes;
}

}  // namespace foothold::formats
