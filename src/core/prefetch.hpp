#pragma once

namespace foothold {

/// Says that this memory will soon be read. Any pointer will do.
inline void prefetch([[maybe_unused]] const void* address) {
#ifdef __GNUC__
    __builtin_prefetch(address);
#endif
}

}  // namespace foothold
